#include "client/online/options.h"

#include "base/console.h"
#include "base/text.h"

namespace oiw::client {

void addOnlinePreferences(base::Console& console, OnlineOptions& options) {
    console.addSetting("cg_drawLagometer", options.drawsNetGraph, "Draws the net graph while on a server");
}

void addOnlineSettings(base::Console& console, OnlineOptions& options) {
    console.addSetting("password", options.password, "The password to join a server with");
    console.addChoice("sv_listen", options.reach, {"off", "address", "lan", "internet"},
                      "Who can join the next match: nobody; whoever knows its address; whoever looks on the "
                      "local network too; or whoever asks the masters too");
    console.addSetting("net_ip", options.bind, "The address of this machine's that a match listens on");
    console.addSetting("net_port", options.port, 0, UINT16_MAX,
                       "Its UDP port, or the first free of the three after; 0 for any");
    server::addSettings(console, options.host);
}

bool isSecret(std::string_view setting) {
    return base::toLower(setting).find("password") != std::string::npos;
}

}  // namespace oiw::client
