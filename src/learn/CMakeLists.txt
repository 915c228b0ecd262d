openiw3_module(learn USES bots install)
