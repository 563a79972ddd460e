std = "lua54"
max_line_length = 120

-- Definitions for editors: declarations with no bodies.
files["scripts/types"] = { unused = false, max_line_length = false }
files["tests/bench/love"] = { std = "luajit+love" }
files["bindings/host/host.lua"] = { unused = false }
