openiw3_module(install USES formats)
