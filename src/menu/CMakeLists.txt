openiw3_module(menu USES ui)
