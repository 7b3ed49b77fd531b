//! Enums whose variants have names that are stored or sent to programs, and so never change.

/// Declares an enum with `Variant = "key"` for each variant, so that none can lack a key or be left
/// out of `ALL`.
macro_rules! keyed_enum {
    ($(#[$meta:meta])* pub enum $type:ident { $($(#[$doc:meta])* $variant:ident = $key:literal,)* }) => {
        $(#[$meta])*
        pub enum $type {
            $($(#[$doc])* $variant,)*
        }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key,)*
                }
            }

            #[allow(dead_code, reason = "only the keys that are stored are ever read back")]
            pub fn from_key(key: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.key() == key)
            }
        }
    };
}

pub(crate) use keyed_enum;
