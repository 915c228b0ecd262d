// The commands by which an admin deals with players: status, say, tell, kick, and bans.
#pragma once

#include "base/console.h"
#include "server/admin/bans.h"
#include "server/admin/roster.h"

namespace oiw::server {

struct ModerationSettings {
    std::string banFile = "bans.json";
    bool bansAddress = true;
    int briefBanSeconds = 300;
};

// sv_banFile, sv_banAddress and sv_kickBanTime.
void addSettings(base::Console& console, ModerationSettings& settings);

class Moderation {
public:
    // `match` is where the running match is held. All three must outlive it. Throws for a damaged ban file.
    Moderation(Host& host, const std::unique_ptr<HostedMatch>& match, const ModerationSettings& settings);

    void addCommands(base::Console& console);
    // For the hook `admit`.
    std::optional<net::Parting> admit(const Peer& peer);
    size_t banCount();

private:
    // By slot, GUID or whole name. Throws unless that is exactly one person with a connection.
    Peer peerNamed(const std::string& who) const;
    void printStatus() const;
    void printBans();
    void kick(base::Arguments arguments);
    void ban(const std::string& who, int64_t seconds, base::Arguments reason);

    Host& host_;
    const std::unique_ptr<HostedMatch>& match_;
    const ModerationSettings& settings_;
    Bans bans_;
};

}  // namespace oiw::server
