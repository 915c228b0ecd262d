#include "client/online/listen_server.h"

#include "base/error.h"
#include "server/admin/roster.h"
#include "server/hosted_match.h"
#include "server/online/forum.h"

namespace oiw::client {
namespace {

const server::HostSettings& withAddress(OnlineOptions& options) {
    const std::optional<uint32_t> host = net::parseHost(options.bind);
    if (!host) base::fail("net_ip takes an address such as 192.168.1.2, not '{}'", options.bind);
    options.host.address = {*host, static_cast<uint16_t>(options.port)};
    return options.host;
}

}  // namespace

ListenServer::ListenServer(OnlineOptions& options, const std::string& masters, Company& company)
    : options_{options},
      masters_{masters},
      company_{company},
      host_{withAddress(options), hooks()},
      listing_{host_, options.host, listingSettings_} {
    host_.forum().enter(server::Forum::owner, [&company](const net::News& news) { company.hear(news); });
    host_.say(fmt::format("Others can join this match on UDP port {}.", host_.address().port));
}

ListenServer::~ListenServer() {
    company_.speak = nullptr;
    host_.close("The host has left the match.");
}

server::HostHooks ListenServer::hooks() {
    const auto query = [this](const net::Address& from, std::string_view text) {
        const auto reach = static_cast<Reach>(options_.reach);
        if (reach == Reach::Internet || (reach == Reach::LocalNetwork && from.isPrivate()))
            listing_.hear(from, text);
    };
    return {.joined = [this](const server::Peer& peer) { host_.say(peer.name + " is joining."); },
            .left =
                [this](const server::Peer& peer, const net::Parting& why) {
                    if (why.cause != net::Cause::Closed) host_.say(peer.name + " has left.");
                },
            .voted = [this](const net::Motion& motion) { motion_ = motion; },
            .connectionless = query};
}

void ListenServer::open(server::HostedMatch& match, Loopback& link) {
    host_.setMatch(match);
    company_.maps = host_.forum().maps();
    company_.speak = [this, &match](const net::Speech& speech) {
        host_.forum().hear(server::Forum::owner, speech, match.server().snapshot());
    };
    link.share([this, &match, &link] { tick(match, link.connection()); });
    tick(match, link.connection());
}

void ListenServer::tick(server::HostedMatch& match, const Connection& own) {
    constexpr sim::Tick ticksPerPings = 125;
    ownSlots_.clear();
    for (size_t player = 0; player < own.players(); ++player) ownSlots_.push_back(own.slot(player));
    host_.forum().seat(server::Forum::owner, ownSlots_);
    listingSettings_.masters = static_cast<Reach>(options_.reach) == Reach::Internet ? masters_ : "";
    listing_.advance(match, clock_.seconds());

    host_.receive();
    match.server().tick();
    host_.send();

    if (match.server().snapshot().tick % ticksPerPings != 0) return;
    company_.serverName = server::uncoloured(net::cleanLine(options_.host.name));
    company_.pings = {};
    for (const server::Peer& peer : host_.peers()) {
        for (const sim::Slot slot : peer.slots) company_.pings[slot] = peer.pingMs;
    }
}

}  // namespace oiw::client
