openiw3_module(assets USES base)
