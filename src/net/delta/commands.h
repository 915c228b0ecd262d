// What a client sends sixty times a second: a receipt, and its players' latest commands, each told from the
// one before.
#pragma once

#include "net/delta/frame.h"
#include "net/link.h"
#include "sim/user_cmd.h"

namespace oiw::net {

struct CommandPacket {
    // The low four bits of the counts of maps and of changes of party. It is good for no other.
    uint8_t map = 0;
    uint8_t party = 0;
    Receipt receipt;
    std::vector<std::vector<sim::UserCmd>> commands;  // for each player, with numbers that follow each other
};

void writeCommands(base::BitWriter& out, const CommandPacket& packet);
// Into the memory that `packet` has. Throws for what is malformed.
void readCommands(base::BitReader& in, CommandPacket& packet);

}  // namespace oiw::net
