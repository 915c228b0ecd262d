openiw3_program(openiw3-master USES net PRIVATE CLI11::CLI11)
