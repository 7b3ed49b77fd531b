-- What the host has set in the panel, as one row of JSON.
CREATE TABLE settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    choices TEXT NOT NULL
) STRICT;
