#include "client/online/remote_match.h"

#include <algorithm>

#include "base/error.h"
#include "server/report.h"

namespace oiw::client {
namespace {

constexpr double uploadBytesPerSecond = 5500;  // for each player
constexpr size_t commandFramingBytes = 62;     // of UDP, IP, ENet and the seal
// The server runs no more commands than ticks, so a client whose clock is the faster slows down a little.
constexpr int64_t harmlessLeadTicks = 20;
constexpr int64_t largestLeadTicks = 64;
constexpr double slowedPace = 0.98;

// A press goes at once, and again in the next tick in case that is lost.
bool hasFreshPress(const std::vector<sim::UserCmd>& commands) {
    const size_t count = commands.size();
    return count >= 3 && ((commands[count - 1].buttons | commands[count - 2].buttons) &
                          ~commands[count - 3].buttons & (sim::button::attack | sim::button::melee)) != 0;
}

}  // namespace

RemoteMatch::RemoteMatch(Visit& visit, const server::HostedMatch& match,
                         const std::vector<std::string>& names)
    : visit_{visit},
      armoury_{match.armoury()},
      offer_{visit.offers()},
      serial_{visit.offer().value().serial},
      connection_{match.level(), names, Pace::Network},
      frames_{match.level()},
      killcams_{match.level()},
      upload_{uploadBytesPerSecond, 500},
      flowAtStart_{visit.flow()} {
    visit_.enter(match.level());
}

void RemoteMatch::orderGuns() {
    const std::vector<std::string> asked = armoury_.takeAsked();
    for (std::span names{asked}; !names.empty();) {
        const auto some = names.first(std::min(names.size(), net::GunOrder::maxNames));
        visit_.tell(net::GunOrder{serial_, {some.begin(), some.end()}});
        names = names.subspan(some.size());
    }
}

void RemoteMatch::sendReliably(const net::ClientMessage& message) {
    net::Packet bytes = net::encode(message);
    if (bytes == lastCargo_) return;
    lastCargo_ = bytes;
    visit_.tell(net::Cargo{serial_, false, std::move(bytes)});
}

bool RemoteMatch::areCommandsDue() {
    const int64_t waited = ticks_ - sentAtTick_;
    const double left = upload_.left(ticks_ * sim::tickMs);
    return waited >= (left > 250 ? 2 : 3) ||
           (left > 0 && std::ranges::any_of(commands_.commands, hasFreshPress));
}

void RemoteMatch::send() {
    net::ClientMessage message = connection_.compose();
    auto* input = std::get_if<net::Input>(&message);
    if (input == nullptr) return sendReliably(message);
    commands_.commands = std::exchange(input->commands, {});
    commands_.party = static_cast<uint8_t>(input->partyChanges % 16);
    input->lastEvent = 0;
    sendReliably(message);
    if (!areCommandsDue()) return;

    commands_.map = serial_ % 16;
    commands_.receipt = frames_.receipt();
    base::BitWriter out;
    net::writeCommands(out, commands_);
    const net::Packet packet = std::move(out).finish();
    visit_.sendCommands(packet);
    sentAtTick_ = ticks_;
    if (upload_.left(ticks_ * sim::tickMs) > 0) {
        upload_.charge(ticks_ * sim::tickMs, static_cast<double>(packet.size() + commandFramingBytes) /
                                                 static_cast<double>(connection_.players()));
    }
}

void RemoteMatch::takeFrame(base::ByteSpan packet, NetGauge::Sample& sample) {
    base::BitReader in{packet, "a frame from the server"};
    int map = 0;
    in.integer(map, 0, 15);
    if (map != serial_ % 16) return;
    const net::FrameNumber before = frames_.newest();
    sim::Snapshot snapshot = frames_.read(in);
    in.finish();
    ++sample.frames;
    sample.lost += static_cast<int>(frames_.newest() - before - 1);
    if (connection_.joined()) leadTicks_ -= snapshot.tick - connection_.newest().tick;
    statistics_.observe({}, snapshot, 0);
    connection_.take(std::move(snapshot));
}

void RemoteMatch::receive() {
    NetGauge::Sample sample;
    const Visit::Mail mail = visit_.takeMail();
    armoury_.admit(mail.guns);
    for (const net::GunRefusal& refusal : mail.refusals) armoury_.noteRefusal(refusal.name, refusal.reason);
    for (const net::Cargo& cargo : mail.cargo) {
        connection_.take(cargo.isKillcam ? net::ServerMessage{killcams_.read(cargo.bytes)}
                                         : net::decodeServerMessage(cargo.bytes, connection_.level()));
    }
    for (const net::Packet& frame : mail.frames) takeFrame(frame, sample);
    connection_.endTick();
    if (!connection_.joined()) return;

    leadTicks_ = std::clamp<int64_t>(leadTicks_ + 1, 0, largestLeadTicks);
    const net::Flow flow = visit_.flow();
    sample.marginMs = static_cast<float>(connection_.marginTicks()) * sim::tickMs;
    sample.pingMs = visit_.pingMs();
    sample.bytesIn = flow.bytesIn;
    sample.bytesOut = flow.bytesOut;
    sample.corrections = connection_.corrections();
    gauge_.add(sample);
}

// Polling also sends.
void RemoteMatch::tick() {
    ++ticks_;
    orderGuns();
    send();
    visit_.poll();
    try {
        if (!hasRunOut()) receive();
    } catch (const base::Error& error) {
        visit_.end(
            {net::Cause::Other, fmt::format("The server does not follow the protocol: {}.", error.what())});
    }
}

void RemoteMatch::advance(double seconds) {
    constexpr double tickSeconds = sim::tickMs / 1000.0;
    constexpr double rounding = 1e-9;
    spareSeconds_ += seconds * (leadTicks_ > harmlessLeadTicks ? slowedPace : 1);
    while (spareSeconds_ > tickSeconds - rounding) {
        spareSeconds_ = std::max(spareSeconds_ - tickSeconds, 0.0);
        if (!hasRunOut()) tick();
    }
}

void RemoteMatch::report(server::PictureFigures& figures) {
    figures.bytesDown = visit_.flow().bytesIn - flowAtStart_.bytesIn;
    figures.bytesUp = visit_.flow().bytesOut - flowAtStart_.bytesOut;
    figures.observed =
        std::make_shared<server::Observed>(server::Observed{connection_.newest(), statistics_, ticks_});
}

}  // namespace oiw::client
