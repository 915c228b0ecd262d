#include "server/online/host.h"

#include <algorithm>

#include "net/chat.h"
#include "net/transport/transport.h"
#include "server/hosted_match.h"
#include "server/online/forum.h"
#include "server/online/gun_desk.h"
#include "server/online/remote_line.h"
#include "server/online/upload.h"
#include "server/online/voted_off.h"

namespace oiw::server {
namespace {

using net::Cause;
using net::Lane;

constexpr int64_t introductionMs = 5000;
constexpr int64_t loadingMs = 180000;
constexpr int64_t slowestDownloadBytesPerMs = 50;
constexpr int64_t pingsEveryMs = 2000;
// A living client acknowledges a ping twice a second.
constexpr int twinSilenceMs = 2000;

struct Guest {
    bool isAdmitted() const { return peer.id != 0; }

    Peer peer;
    int64_t sinceMs = 0;  // of its arrival, or of the last offer
    int64_t waitedAtMs = -1000;
    std::optional<net::Introduction> introduction;
    std::shared_ptr<RemoteLine> line;  // once it has loaded the map
    std::optional<GunDesk> guns;       // likewise
    std::optional<Upload> upload;
    double uploadCredit = 0;
    net::RateLimit messages{100, 400};
    std::optional<net::Parting> parting;  // it goes at the end of the call
};

}  // namespace

class Host::Inner {
public:
    Inner(const HostSettings& settings, HostHooks hooks)
        : transport{settings.keyFile.empty() ? net::KeyPair{} : net::KeyPair::kept(settings.keyFile),
                    net::Transport::Listen{settings.address, settings.furtherPorts}},
          forum{forumHooks()},
          settings_{settings},
          hooks_{std::move(hooks)} {}

    void setMatch(HostedMatch& match) {
        match_ = &match;
        broadcast_ = std::make_shared<Broadcast>(match.level());
        content_ = sim::hashContent(match.level());
        ++serial_;
        shipments_ = packer_.packMatch(match.content(), match.server().options().map);
        // A map that is only a source cannot be handed out.
        forum.beginMap(match.content().maps(install::MapForms::Compiled));
        for (auto& [channel, guest] : guests) {
            guest.line.reset();
            guest.guns.reset();
            guest.upload.reset();
            guest.peer.slots.clear();
            if (guest.isAdmitted()) offer(channel, guest);
        }
        transport.flush();
    }

    void receive() {
        OIW_ASSERT(match_ != nullptr);
        nowMs_ += sim::tickMs;
        transport.setTimeout(settings_.timeoutSeconds);
        broadcast_->hidesEnemies = settings_.hidesEnemies;
        forum.allowVotes(settings_.allowsVotes);
        transport.receive(arrivals_);
        for (const net::Arrival& arrival : arrivals_) take(arrival);
        for (auto& [channel, guest] : guests) attend(channel, guest);
        match_->armoury().advance();
        forum.advance(sim::tickMs);
        dismiss();
        const int free = std::max(settings_.maxPlayers - people(), 0);
        for (auto& [channel, guest] : guests) {
            if (guest.line)
                guest.line->allowSeats(std::min<size_t>(guest.peer.seats + free, net::maxLocalPlayers));
        }
    }

    void send() {
        const sim::Snapshot& full = match_->server().snapshot();
        const collision::Space space = match_->server().world().space().onlyFixed();
        for (auto& [channel, guest] : guests) {
            if (guest.upload) upload(channel, guest);
            if (!guest.line || guest.parting) continue;
            RemoteLine& line = *guest.line;
            if (line.refusal())
                part(guest, {Cause::Other, fmt::format("The server dropped you: {}.", *line.refusal())});
            if (line.slots() != guest.peer.slots) {
                guest.peer.slots = line.slots();
                guest.peer.seats = static_cast<int>(line.slots().size());
                forum.seat(guest.peer.id, line.slots());
            }
            if (const auto news = guest.guns ? guest.guns->next() : std::nullopt) tell(channel, *news);
            for (net::Cargo& cargo : line.takeCargo()) tell(channel, std::move(cargo));
            if (line.writeFrame(full, space, frame_)) transport.send(channel, Lane::Play, frame_);
        }
        if (nowMs_ % pingsEveryMs == 0) tellPings(full);
        dismiss();
        transport.flush();
    }

    Peer describe(net::ChannelId channel, const Guest& guest) const {
        Peer peer = guest.peer;
        const net::ChannelFacts facts = transport.factsOf(channel);
        peer.pingMs = facts.pingMs;
        peer.bytesIn = facts.bytesIn;
        peer.bytesOut = facts.bytesOut;
        return peer;
    }

    void kick(PeerId id, const net::Parting& why) {
        for (auto& [channel, guest] : guests) {
            if (guest.isAdmitted() && guest.peer.id == id) part(guest, why);
        }
    }

    void close(const std::string& reason, bool withHooks) {
        if (!withHooks) hooks_ = {};
        for (auto& [channel, guest] : guests) part(guest, {Cause::Closed, reason});
        dismiss();
        transport.linger();
    }

    net::Transport transport;
    Forum forum;
    std::map<net::ChannelId, Guest> guests;
    HostCounters counters;

private:
    Forum::Hooks forumHooks() {
        const auto chat = [this](PeerId id, sim::Slot speaker, bool teamOnly, std::string_view text) {
            for (const auto& [channel, guest] : guests) {
                if (guest.isAdmitted() && guest.peer.id == id && hooks_.chat)
                    hooks_.chat(describe(channel, guest), speaker, teamOnly, text);
            }
        };
        const auto passed = [this](const net::Motion& motion) {
            if (hooks_.voted) hooks_.voted(motion);
        };
        return {chat, passed, [this](PeerId id) { voteOff(id); }};
    }

    // Leaving before the count does not help, nor does coming back.
    void voteOff(PeerId id) {
        const std::optional<net::Identity> gone = votedOff_.departed(id);
        if (gone) votedOff_.add(*gone, nowMs_);
        for (auto& [channel, guest] : guests) {
            if (guest.peer.id != id && guest.peer.identity != gone) continue;
            votedOff_.add(guest.peer.identity, nowMs_);
            part(guest, {Cause::Kicked, "The other players voted you off."});
        }
    }

    void tell(net::ChannelId channel, const net::ServerTalk& talk) {
        transport.send(channel, Lane::Talk, net::encodeTalk(talk));
    }

    void offer(net::ChannelId channel, Guest& guest) {
        const MatchOptions& options = match_->server().options();
        guest.sinceMs = nowMs_;
        tell(channel, net::Offer{.serial = serial_,
                                 .serverName = net::cleanLine(settings_.name, net::maxServerNameBytes),
                                 .mode = match_->level().mode,
                                 .map = shipments_[0].parcel,
                                 .mod = shipments_[1].parcel,
                                 .weapons = options.weapons,
                                 .spareWeapons = match_->armoury().spares(),
                                 .developer = options.developer > 0,
                                 .usesInstall = match_->content().usesInstall(),
                                 .sendsFiles = settings_.allowsDownloads,
                                 .mirror = net::cleanLine(settings_.mirror, net::maxMirrorBytes),
                                 .maps = forum.maps()});
    }

    void tellPings(const sim::Snapshot& full) {
        net::Pings pings;
        for (auto& [channel, guest] : guests) {
            const int pingMs = transport.factsOf(channel).pingMs;
            for (const sim::Slot slot : guest.peer.slots) pings.milliseconds.emplace_back(slot, pingMs);
            const sim::PlayerView* first =
                guest.peer.slots.empty() ? nullptr : full.player(guest.peer.slots[0]);
            if (first != nullptr) guest.peer.name = first->name;
        }
        const net::Packet packet = net::encodeTalk(net::ServerTalk{std::move(pings)});
        for (const auto& [channel, guest] : guests) {
            if (guest.line) transport.send(channel, Lane::Talk, packet);
        }
    }

    static void part(Guest& guest, net::Parting why) {
        if (guest.line) guest.line->close();
        if (!guest.parting) guest.parting = std::move(why);
    }

    void dismiss() {
        for (auto entry = guests.begin(); entry != guests.end();) {
            if (!entry->second.parting) {
                ++entry;
                continue;
            }
            const net::ChannelId channel = entry->first;
            const Peer peer = describe(channel, entry->second);
            const net::Parting why{entry->second.parting->cause,
                                   net::cleanLine(entry->second.parting->reason, net::maxReasonBytes)};
            entry = guests.erase(entry);
            tell(channel, why);
            transport.hangUp(channel);
            counters.refused += peer.id == 0 ? 1 : 0;
            if (peer.id == 0) continue;
            votedOff_.noteDeparture(peer, nowMs_);
            forum.leave(peer.id);
            if (hooks_.left) hooks_.left(peer, why);
        }
    }

    // With a listen server's own.
    int people() const {
        auto count = std::ranges::count(match_->server().snapshot().players, false, &sim::PlayerView::bot);
        for (const auto& [channel, guest] : guests) {
            if (guest.isAdmitted() && guest.peer.slots.empty()) count += guest.peer.seats;
        }
        return static_cast<int>(count);
    }

    void take(const net::Arrival& arrival) {
        using Kind = net::Arrival::Kind;
        if (arrival.kind == Kind::Connectionless) {
            if (hooks_.connectionless) hooks_.connectionless(arrival.from, base::asText(arrival.bytes));
            return;
        }
        if (arrival.kind == Kind::Opened) {
            const Peer peer{.address = arrival.from, .identity = transport.factsOf(arrival.channel).identity};
            guests.emplace(arrival.channel, Guest{.peer = peer, .sinceMs = nowMs_});
            return;
        }
        const auto found = guests.find(arrival.channel);
        if (found == guests.end() || found->second.parting) return;
        Guest& guest = found->second;
        if (arrival.kind == Kind::Closed) return part(guest, arrival.why);
        try {
            if (arrival.lane == Lane::Play) {
                if (guest.line) guest.line->takeCommands(arrival.bytes);
                return;
            }
            if (!guest.messages.take(nowMs_)) base::fail("it sends too many messages");
            std::visit([&](const auto& talk) { hear(guest, talk); }, net::decodeClientTalk(arrival.bytes));
        } catch (const base::Error& error) {
            part(guest, {Cause::Other, fmt::format("The server dropped you: {}.", error.what())});
        }
    }

    static void hear(Guest& guest, const net::Introduction& introduction) {
        if (!guest.isAdmitted()) guest.introduction = introduction;
    }

    // One that crossed a change of map asks for the files of the last.
    void hear(Guest& guest, const net::Fetch& fetch) {
        if (!guest.isAdmitted() || !settings_.allowsDownloads) base::fail("it sends no files");
        if (fetch.serial == serial_ && !guest.line) guest.upload.emplace(fetch, shipments_);
    }

    void hear(Guest& guest, const net::Loaded& loaded) {
        if (!guest.isAdmitted() || guest.line || loaded.serial != serial_) return;
        if (loaded.content.map != content_.map || loaded.content.weapons != content_.weapons) {
            const std::string what =
                loaded.content.weapons != content_.weapons
                    ? "Your weapons differ"
                    : fmt::format("Your {}, or its scripts, differ", shipments_[0].parcel.name);
            return part(guest, {Cause::Content,
                                fmt::format("{} from the server's. It plays {} Call of Duty 4's files.", what,
                                            match_->content().usesInstall() ? "with" : "without")});
        }
        guest.upload.reset();
        guest.line = std::make_shared<RemoteLine>(broadcast_, serial_);
        guest.guns.emplace(match_->armoury(), serial_, guest.peer.address.host);
        match_->server().connect(guest.line);
    }

    static void hear(Guest& guest, const net::Cargo& cargo) {
        if (guest.line) guest.line->take(cargo);
    }

    static void hear(Guest& guest, const net::GunOrder& order) {
        if (guest.guns) guest.guns->take(order, static_cast<size_t>(guest.peer.seats));
    }

    void hear(Guest& guest, const net::Speech& speech) {
        if (guest.isAdmitted()) forum.hear(guest.peer.id, speech, match_->server().snapshot());
    }

    void hear(Guest& guest, const net::Suicide& suicide) {
        std::vector<sim::Slot>& asked = match_->server().nextInput().suicides;
        if (std::ranges::count(guest.peer.slots, suicide.slot) > 0 &&
            std::ranges::count(asked, suicide.slot) == 0)
            asked.push_back(suicide.slot);
    }

    // Someone who comes back after a crash takes their own place. Two games on one machine share an identity
    // too, so the older connection has to be silent first.
    bool awaitsTwin(Guest& guest) {
        bool waits = false;
        for (auto& [channel, other] : guests) {
            if (!other.isAdmitted() || other.peer.identity != guest.peer.identity) continue;
            const int silentMs = transport.factsOf(channel).silentMs;
            if (silentMs >= twinSilenceMs) part(other, {Cause::Silence, "The player has connected again."});
            waits = waits || other.parting || silentMs >= nowMs_ - guest.sinceMs;
        }
        // The match lets a player go a tick after the host has.
        if (waits) guest.waitedAtMs = nowMs_;
        return nowMs_ - guest.waitedAtMs <= sim::tickMs;
    }

    std::optional<net::Parting> vet(net::ChannelId channel, const Guest& guest,
                                    const net::Introduction& said) {
        if (said.protocol != net::protocolVersion)
            return net::versionMismatch(net::protocolVersion, said.protocol);
        const net::Digest transcript = transport.factsOf(channel).transcript;
        const auto knows = [&](std::string_view password) {
            return net::areSame(said.password, net::proofOfPassword(password, transcript));
        };
        if (!settings_.password.empty() && !knows(settings_.password))
            return net::Parting{Cause::Password,
                                knows("") ? "This server needs a password." : "The password is wrong."};
        if (votedOff_.has(guest.peer.identity, nowMs_))
            return net::Parting{Cause::Banned, "You were voted off. Try again in a few minutes."};
        return hooks_.admit ? hooks_.admit(guest.peer) : std::nullopt;
    }

    std::optional<net::Parting> findRoom(const Guest& guest) const {
        const auto neighbours = std::ranges::count_if(guests, [&](const auto& other) {
            return other.second.isAdmitted() && other.second.peer.address.host == guest.peer.address.host;
        });
        if (people() + guest.peer.seats > settings_.maxPlayers)
            return net::Parting{Cause::Full, "The server is full."};
        if (neighbours >= settings_.maxPerAddress)
            return net::Parting{Cause::Full, "Too many are connected from your address."};
        return std::nullopt;
    }

    void consider(net::ChannelId channel, Guest& guest) {
        if (guest.introduction) {
            const net::Introduction said = *std::exchange(guest.introduction, std::nullopt);
            guest.peer.name = sim::cleanName(said.name);
            guest.peer.seats = said.seats;
            if (auto refusal = vet(channel, guest, said)) return part(guest, std::move(*refusal));
        }
        if (guest.peer.name.empty() || awaitsTwin(guest)) return;
        if (auto refusal = findRoom(guest)) return part(guest, std::move(*refusal));
        guest.peer.id = static_cast<PeerId>(++counters.admitted);
        forum.enter(guest.peer.id, [this, channel](const net::News& news) { tell(channel, news); });
        offer(channel, guest);
        if (hooks_.joined) hooks_.joined(describe(channel, guest));
    }

    void attend(net::ChannelId channel, Guest& guest) {
        if (guest.parting || !guest.peer.slots.empty()) return;
        const int64_t bytes = shipments_[0].parcel.bytes() + shipments_[1].parcel.bytes();
        const int64_t rate =
            std::min<int64_t>(slowestDownloadBytesPerMs, settings_.downloadBytesPerSecond / 1000 + 1);
        if (nowMs_ - guest.sinceMs > (guest.isAdmitted() ? loadingMs + bytes / rate : introductionMs)) {
            part(guest, {Cause::Silence, "Joining took too long."});
        } else if (!guest.isAdmitted()) {
            consider(channel, guest);
        }
    }

    void upload(net::ChannelId channel, Guest& guest) {
        constexpr size_t mostUnderWay = 192 << 10;
        const double perTick = settings_.downloadBytesPerSecond * double{sim::tickSeconds};
        guest.uploadCredit = std::min(guest.uploadCredit + perTick, perTick);
        try {
            while (guest.uploadCredit > 0 && !guest.upload->isDone() &&
                   transport.factsOf(channel).backlogBytes < mostUnderWay) {
                const net::Packet piece = guest.upload->next();
                transport.send(channel, Lane::Bulk, piece);
                constexpr double leastCharge = 1024;  // for opening a file
                guest.uploadCredit -= std::max(static_cast<double>(piece.size()), leastCharge);
                counters.downloadedBytes += std::ssize(piece) - 1;
            }
        } catch (const base::Error& error) {
            part(guest, {Cause::Content, fmt::format("The download failed: {}.", error.what())});
        }
    }

    const HostSettings& settings_;
    HostHooks hooks_;
    int64_t nowMs_ = 0;
    std::vector<net::Arrival> arrivals_;
    net::Packet frame_;
    VotedOff votedOff_;

    HostedMatch* match_ = nullptr;
    uint8_t serial_ = 0;
    std::shared_ptr<Broadcast> broadcast_;
    sim::ContentHashes content_;
    Packer packer_;
    std::array<Shipment, 2> shipments_;  // the map and the mod
};

Host::Host(const HostSettings& settings, HostHooks hooks)
    : inner_{std::make_unique<Inner>(settings, std::move(hooks))} {}

Host::~Host() {
    inner_->close("The server has stopped.", false);
}

net::Address Host::address() const {
    return inner_->transport.address();
}

void Host::setMatch(HostedMatch& match) {
    inner_->setMatch(match);
}

void Host::receive() {
    inner_->receive();
}

void Host::send() {
    inner_->send();
}

std::vector<Peer> Host::peers() const {
    std::vector<Peer> peers;
    for (const auto& [channel, guest] : inner_->guests) {
        if (guest.isAdmitted()) peers.push_back(inner_->describe(channel, guest));
    }
    std::ranges::sort(peers, {}, &Peer::id);
    return peers;
}

std::optional<Peer> Host::peerOf(sim::Slot slot) const {
    for (const auto& [channel, guest] : inner_->guests) {
        if (std::ranges::count(guest.line ? guest.line->slots() : guest.peer.slots, slot) > 0)
            return inner_->describe(channel, guest);
    }
    return std::nullopt;
}

void Host::kick(PeerId peer, const net::Parting& why) {
    inner_->kick(peer, why);
}

void Host::close(const std::string& reason) {
    inner_->close(reason, true);
}

void Host::say(std::string_view text, std::optional<PeerId> to) {
    inner_->forum.announce(text, to);
}

void Host::sendConnectionless(const net::Address& to, std::string_view text) {
    inner_->transport.sendConnectionless(to, text);
}

HostCounters Host::counters() const {
    const net::Flow flow = inner_->transport.flow();
    const HostCounters& own = inner_->counters;
    return {flow.packetsIn,      flow.packetsOut, flow.bytesIn, flow.bytesOut,
            flow.packetsIgnored, own.admitted,    own.refused,  own.downloadedBytes};
}

Forum& Host::forum() {
    return inner_->forum;
}

}  // namespace oiw::server
