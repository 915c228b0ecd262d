openiw3_module(collision USES assets)
