// Opens matches to the network. It owns the UDP port and all that outlasts a map: who is connected, chat,
// votes and downloads. Its owner calls, every 8 ms:
//
//     host.receive();  match.server().tick();  host.send();
//
// Hooks run within these calls, and may call any member but `receive`, `send`, `setMatch` and `close`.
#pragma once

#include <functional>
#include <memory>

#include "net/identity.h"
#include "net/query/address.h"
#include "net/refusal.h"
#include "net/vote.h"

namespace oiw::base {
class Console;
}

namespace oiw::server {

class Forum;
class HostedMatch;

// All but the first three may change while it runs.
struct HostSettings {
    net::Address address{0, net::gamePort};  // port 0 takes any that is free
    int furtherPorts = 3;                    // tried in turn if that one is taken
    base::Path keyFile;                      // of the server's identity; empty for a new one

    std::string name = "OpenIW3";
    std::string password;
    int maxPlayers = 64;  // people; bots do not count
    int maxPerAddress = 16;
    int timeoutSeconds = 20;
    bool allowsVotes = true;
    bool hidesEnemies = true;  // from a client who can neither see nor hear them
    bool allowsDownloads = true;
    int downloadBytesPerSecond = 1 << 20;  // for each client
    // An http or https URL under which usermaps/NAME/ and mods/NAME/ lie.
    std::string mirror;
};

// sv_hostname, g_password, sv_maxclients, sv_maxPerAddress, sv_timeout, g_allowVote, sv_hideEnemies,
// sv_allowDownload, sv_dlRate and sv_wwwBaseURL.
void addSettings(base::Console& console, HostSettings& settings);

// Never used twice by one Host.
using PeerId = uint64_t;

// One connection. It has proven its address and its identity.
struct Peer {
    PeerId id = 0;
    net::Address address;
    net::Identity identity;
    std::string name;              // of its first player, from sim::cleanName
    std::vector<sim::Slot> slots;  // of its players; none while it downloads or loads a map
    int seats = 1;                 // how many players it has, or will have
    int pingMs = 0;
    int64_t bytesIn = 0;  // with the headers of UDP and IP
    int64_t bytesOut = 0;
};

// Each may be empty.
struct HostHooks {
    // After the version and the password have passed. Returns why not, such as a ban.
    std::function<std::optional<net::Parting>(const Peer&)> admit;
    // Each is called once for a peer that was admitted, however many maps it stays for.
    std::function<void(const Peer&)> joined;
    std::function<void(const Peer&, const net::Parting&)> left;
    // A line that has been passed on. It is valid UTF-8 without control characters.
    std::function<void(const Peer&, sim::Slot speaker, bool teamOnly, std::string_view text)> chat;
    // A vote has passed. The host carries out a Kick by itself, and the owner the others.
    std::function<void(const net::Motion&)> voted;
    // A datagram that starts with four 0xFF bytes, which `text` is without. Its address is not proven.
    std::function<void(const net::Address& from, std::string_view text)> connectionless;
};

// Since the start. Bytes are counted with the headers of UDP and IP.
struct HostCounters {
    int64_t packetsIn = 0;
    int64_t packetsOut = 0;
    int64_t bytesIn = 0;
    int64_t bytesOut = 0;
    int64_t packetsIgnored = 0;  // unproven, forged, replayed or too many
    int64_t admitted = 0;
    int64_t refused = 0;
    int64_t downloadedBytes = 0;
};

class Host {
public:
    // `settings` must outlive it. Throws if none of the ports is free.
    Host(const HostSettings& settings, HostHooks hooks);
    // Tells the peers that the server has stopped. It touches no match, and calls no hook.
    ~Host();
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    // With the port that it got.
    net::Address address() const;

    // Every peer loads this match's map and joins it. The match before may be gone already, and must not be
    // ticked again. However long loading takes, a thread keeps the connections alive meanwhile.
    void setMatch(HostedMatch& match);

    // These two need a match, and never wait. Each pair of calls counts as 8 ms.
    void receive();
    void send();

    // By rising id.
    std::vector<Peer> peers() const;
    std::optional<Peer> peerOf(sim::Slot slot) const;
    // Its players leave in the next tick.
    void kick(PeerId peer, const net::Parting& why);
    // Lets every peer go, with the `left` hook, and waits up to half a second for them to hear why. The match
    // may go on.
    void close(const std::string& reason);

    // A line of chat from the server itself, for one peer or for all.
    void say(std::string_view text, std::optional<PeerId> to = std::nullopt);
    // Puts the four 0xFF bytes before `text`.
    void sendConnectionless(const net::Address& to, std::string_view text);

    HostCounters counters() const;

    // Chat and votes, for a listen server to enter its own players in.
    Forum& forum();

private:
    class Inner;
    std::unique_ptr<Inner> inner_;
};

}  // namespace oiw::server
