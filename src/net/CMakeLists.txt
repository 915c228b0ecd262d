openiw3_module(net USES sim)
