// What a real client and server say to each other in a short match. The fuzz targets of both ends damage it,
// since bytes from nothing seldom get past a frame's first fields.
#pragma once

#include "base/jobs.h"
#include "client/connection.h"
#include "empty_level.h"
#include "server/online/remote_line.h"
#include "server/server.h"

namespace oiw::test {

// The server's end of one connection, without its socket.
struct LineEnd {
    LineEnd() {
        line->allowSeats(net::maxLocalPlayers);
        server.connect(line);
    }

    // The frame that is due, or nothing.
    net::Packet tick() {
        server.tick();
        net::Packet frame;
        if (!line->refusal()) line->writeFrame(server.snapshot(), server.world().space(), frame);
        return frame;
    }

    static inline base::Jobs jobs{1};
    server::MatchOptions options;
    server::Server server{emptyLevel(), options, jobs, {}};
    std::shared_ptr<server::RemoteLine> line =
        std::make_shared<server::RemoteLine>(std::make_shared<server::Broadcast>(emptyLevel()), 0);
};

inline sim::Snapshot readFrame(net::FrameReader& frames, base::ByteSpan packet) {
    base::BitReader in{packet, "a frame"};
    int map = 0;
    in.integer(map, 0, 15);
    return frames.read(in);
}

struct Conversation {
    Conversation() {
        LineEnd end;
        client::Connection connection{emptyLevel(), {"One", "Two"}, client::Pace::Network};
        net::FrameReader reader{emptyLevel()};
        connection.wishes(0).askFor(sim::Allegiance::Any);
        connection.wishes(0).respond("menu", "response");
        connection.controls(0).press(input::Action::Attack);
        connection.controls(0).press(input::Action::Forward);
        end.server.nextInput().joins.push_back({.slot = 9, .name = "Other", .team = sim::Team::Allies});
        for (int tick = 0; tick < 16; ++tick) {
            net::ClientMessage message = connection.compose();
            net::CommandPacket packet{.receipt = reader.receipt()};
            if (auto* input = std::get_if<net::Input>(&message))
                packet.commands = std::exchange(input->commands, {});
            base::BitWriter out;
            net::writeCommands(out, packet);
            end.line->take({0, false, fromClient.emplace_back(net::encode(message))});
            end.line->takeCommands(fromClient.emplace_back(std::move(out).finish()));
            if (net::Packet frame = end.tick(); !frame.empty())
                connection.take(readFrame(reader, frames.emplace_back(std::move(frame))));
            connection.endTick();
        }
        const sim::Snapshot& last = end.server.snapshot();
        const net::Killcam shot{
            .kill = {.number = 1, .tick = last.tick, .kind = sim::EventKind::Kill, .actor = 9, .target = 0},
            .leadTicks = 5};
        net::Outlook outlook{{&shot.kill.actor, 1}, false};
        killcam = net::KillcamWriter{emptyLevel()}.write(0, shot, last, outlook);
    }

    std::vector<net::Packet> fromClient;  // for each tick, a cargo and then commands
    std::vector<net::Packet> frames;
    net::Packet killcam;
};

// Each three bytes name a packet, a place in it, and the bits to flip there. Without bits, it is cut there.
inline std::vector<net::Packet> damaged(std::vector<net::Packet> packets, base::ByteSpan orders) {
    for (; orders.size() >= 3; orders = orders.subspan(3)) {
        net::Packet& packet = packets[orders[0] % packets.size()];
        const size_t place = (orders[0] / packets.size() * 256 + orders[1]) % (packet.size() + 1);
        packet.resize(orders[2] == 0 ? place : std::max(packet.size(), place + 1));
        if (orders[2] != 0) packet[place] ^= orders[2];
    }
    return packets;
}

inline void attempt(auto action) {
    try {
        action();
    } catch (const base::Error&) {
        return;
    }
}

}  // namespace oiw::test
