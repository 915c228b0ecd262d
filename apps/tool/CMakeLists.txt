openiw3_program(openiw3-tool USES formats PRIVATE CLI11::CLI11)
