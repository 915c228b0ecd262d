// The least that a server takes for a player: it joins each map, stands still and confirms what it is sent.
#pragma once

#include "net/delta/commands.h"
#include "net/delta/frame_reader.h"
#include "net/talk.h"
#include "net/transport/transport.h"
#include "server/admin/dedicated.h"

namespace oiw::test {

class Caller {
public:
    // The server is in this process, and lends it each level.
    Caller(const server::Dedicated& server, std::string name, const net::KeyPair& key = {})
        : server_{server},
          name_{std::move(name)},
          transport_{key, net::Transport::Call{server.host().address(), {net::Address::loopbackHost, 0}}} {}

    void poll() {
        transport_.receive(arrivals_);
        for (const net::Arrival& arrival : arrivals_) {
            using enum net::Arrival::Kind;
            if (arrival.kind == Opened) {
                channel_ = arrival.channel;
                tell(net::Introduction{
                    .name = name_,
                    .password = net::proofOfPassword("", transport_.factsOf(channel_).transcript)});
            }
            if (arrival.kind == Closed && !parting) parting = arrival.why;
            if (arrival.kind == Message)
                arrival.lane == net::Lane::Play ? takeFrame(arrival.bytes)
                                                : hear(net::decodeServerTalk(arrival.bytes));
        }
        transport_.flush();
    }

    void tell(const net::ClientTalk& talk) {
        transport_.send(channel_, net::Lane::Talk, net::encodeTalk(talk));
    }
    bool isIn() const { return slot != sim::nobody && map_ == server_.mapsLoaded() && !parting; }

    sim::Slot slot = sim::nobody;
    std::optional<net::Parting> parting;
    std::vector<std::string> chat;

private:
    void hear(const net::ServerTalk& talk) {
        if (const auto* why = std::get_if<net::Parting>(&talk)) parting = *why;
        if (const auto* news = std::get_if<net::News>(&talk);
            news != nullptr && std::holds_alternative<net::ChatLine>(*news))
            chat.push_back(std::get<net::ChatLine>(*news).text);
        const auto* offer = std::get_if<net::Offer>(&talk);
        if (offer == nullptr) return;
        serial_ = offer->serial;
        map_ = server_.mapsLoaded();
        slot = sim::nobody;
        frames_.emplace(server_.match().level());
        tell(net::Loaded{serial_, sim::hashContent(server_.match().level())});
        tell(net::Cargo{serial_, false, net::encode(net::Hello{.names = {name_}})});
    }

    void takeFrame(base::ByteSpan packet) {
        base::BitReader in{packet, "a frame"};
        int map = 0;
        in.integer(map, 0, 15);
        if (map_ != server_.mapsLoaded() || map != serial_ % 16) return;
        const sim::Snapshot snapshot = frames_->read(in);
        if (std::exchange(slot, snapshot.own.at(0).slot) == sim::nobody) {
            net::Input input{.commands = {{}}, .wishes = {{}}};
            input.wishes[0].askFor(sim::Allegiance::Any);
            tell(net::Cargo{serial_, false, net::encode(input)});
        }
        base::BitWriter out;
        net::writeCommands(
            out, {.map = static_cast<uint8_t>(map), .receipt = frames_->receipt(), .commands = {{}}});
        transport_.send(channel_, net::Lane::Play, std::move(out).finish());
    }

    const server::Dedicated& server_;
    std::string name_;
    net::Transport transport_;
    net::ChannelId channel_ = 0;
    std::vector<net::Arrival> arrivals_;
    uint8_t serial_ = 0;
    int64_t map_ = 0;
    std::optional<net::FrameReader> frames_;
};

}  // namespace oiw::test
