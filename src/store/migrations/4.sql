-- The secret half of the Ed25519 key by which SSH clients know this server.
CREATE TABLE ssh_key (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    seed BLOB NOT NULL CHECK (length(seed) = 32)
) STRICT;
