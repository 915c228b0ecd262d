// A dedicated server's settings, and the console through which its configuration, its admin and the remote
// console all act.
#pragma once

#include <stdexcept>

#include "base/console.h"
#include "net/query/rcon_gate.h"
#include "server/admin/bot_fill.h"
#include "server/admin/listing.h"
#include "server/admin/moderation.h"

namespace oiw::server {

struct DedicatedSettings {
    MatchOptions match;
    HostSettings host;
    ListingSettings listing{.isDedicated = true};
    ModerationSettings moderation;
    net::RconOptions rcon;
    BotFill fill;

    // These are read at the start.
    std::string gameLog = "games_mp.log";
    std::string bind;     // empty for every interface
    int port = -1;        // -1 for the first of CoD4's that is free
    std::string metrics;  // PORT or ADDRESS:PORT; empty for none
    std::string gameFolder;
    int dedicated = 1;  // CoD4's command lines have it, and it changes nothing
};

// A failure after which the server cannot go on. The console lets it pass.
struct Stranded : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class AdminConsole {
public:
    // Adds all the settings, which must outlive it, and `sets`.
    explicit AdminConsole(DedicatedSettings& settings);

    base::Console& console() { return console_; }

    // One command, as from the command line. Throws if it fails.
    void run(base::Arguments words);
    // Text as typed. A command that fails is a warning, and makes the result false.
    bool runText(std::string_view text);
    // The same for the remote console, which can `exec` only .cfg files beside or below the first one.
    net::RconResult runRemote(net::Address from, std::string_view text);

    // Where the values of names such as `mapname` come from, which can be read and not set.
    void onFacts(std::function<net::InfoString()> facts) { facts_ = std::move(facts); }

private:
    void publish(base::Arguments words);
    base::Path findConfig(const std::string& name);
    bool printValue(const std::string& name) const;

    DedicatedSettings& settings_;
    base::Console console_;
    std::map<std::string, std::string> defaults_;
    std::function<net::InfoString()> facts_;
    std::optional<base::Path> configFolder_;
    bool isRemote_ = false;
};

}  // namespace oiw::server
