#include "base/console.h"
#include "server/online/host.h"

namespace oiw::server {

void addSettings(base::Console& console, HostSettings& settings) {
    console.addSetting("sv_hostname", settings.name, "The server's name");
    console.addSetting("g_password", settings.password, "What players must know to join; empty for nothing");
    console.addSetting("sv_maxclients", settings.maxPlayers, 1, sim::maxPlayers,
                       "The most people; bots do not count");
    console.addSetting("sv_maxPerAddress", settings.maxPerAddress, 1, sim::maxPlayers,
                       "The most connections from one address");
    console.addSetting("sv_timeout", settings.timeoutSeconds, 2, 1800,
                       "The seconds of silence after which a player is dropped");
    console.addSetting("g_allowVote", settings.allowsVotes, "Whether players may call votes");
    console.addSetting(
        "sv_hideEnemies", settings.hidesEnemies,
        "Whether a client is kept from knowing where an enemy is whom it can neither see nor hear");
    console.addSetting("sv_allowDownload", settings.allowsDownloads,
                       "Whether the server itself sends a custom map's and a mod's files");
    console.addSetting("sv_dlRate", settings.downloadBytesPerSecond, 16 << 10, 64 << 20,
                       "The bytes a second at which it sends them to each client");
    console.addSetting("sv_wwwBaseURL", settings.mirror,
                       "An http or https address with usermaps/ and mods/, which clients try first");
}

}  // namespace oiw::server
