// This machine's part in online play from launch to exit: a visit to a server, a listen server, or neither.
#pragma once

#include "client/online/listen_server.h"
#include "client/online/remote_match.h"
#include "client/options.h"
#include "client/script.h"
#include "server/hosted_match.h"

namespace oiw::client {

class Shell;

class Online {
public:
    // What joining needs of the screen. It may take long.
    struct Usher {
        // Shows how far it has come, for a moment. False if the player gives up.
        std::function<bool(std::string_view title, std::string_view step, float share)> wait;
        // Throws if the map does not load.
        std::function<std::unique_ptr<server::HostedMatch>(const net::Offer&, const server::MatchOptions&)>
            load;
        std::vector<std::string> names;  // of the local players
    };

    // Both must outlive it. Without a folder, the player's identity lasts for this run.
    Online(GameOptions& options, Script& script, base::Path folder);

    // `connect` and `reconnect`, which hold the script up until `join`.
    void addCommands(base::Console& console);
    void ask(const net::Endpoint& server);
    bool isAsked() const { return isAsked_; }

    // Calls the server that was asked for, or follows it to its next map. Null if that fails or is given up,
    // and then `leave` says why. Otherwise `takeLink` has joined that match.
    std::unique_ptr<server::HostedMatch> join(const Usher& usher);
    std::unique_ptr<RemoteMatch> takeLink() { return std::move(link_); }

    // Lets others into this match, if the options say so or they were let into the last. Throws for a bad
    // port.
    void host(server::HostedMatch& match, Loopback& link);
    // Ends a visit, or closes the listen server. Gives the cause of a visit's having ended by itself.
    std::optional<net::Parting> leave();

    // Null while offline.
    Company* company() { return company_ ? &*company_ : nullptr; }
    // Adds chat, votes and the net graph to one player's menus. `gauge` is that of a RemoteMatch.
    void furnish(Shell& shell, const server::HostedMatch& match, const NetGauge* gauge);

private:
    bool call(const Usher& usher);
    bool awaitFiles(const Usher& usher);
    bool awaitSeats(const Usher& usher);

    GameOptions& options_;
    Script& script_;
    base::Path folder_;
    std::optional<net::KeyPair> key_;
    std::optional<net::Endpoint> server_;
    bool isAsked_ = false;
    std::optional<net::Parting> failure_;  // before there was a visit

    std::optional<Company> company_;
    std::optional<ListenServer> listenServer_;
    std::optional<Visit> visit_;
    std::unique_ptr<RemoteMatch> link_;
};

}  // namespace oiw::client
