openiw3_module(input USES sim)
