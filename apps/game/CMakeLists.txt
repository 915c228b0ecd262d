openiw3_program(openiw3 USES client PRIVATE CLI11::CLI11)
