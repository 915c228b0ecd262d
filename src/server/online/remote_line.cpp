#include "server/online/remote_line.h"

#include <algorithm>
#include <bit>

#include "base/error.h"
#include "server/command_queue.h"
#include "server/local_line.h"

namespace oiw::server {
namespace {

// For one player among 24. Past it, others are sent more coarsely.
constexpr double budgetBytesPerSecond = 14000;
constexpr double budgetBytes = 2 * budgetBytesPerSecond;
// Past this, frames are left out.
constexpr double ceilingBytesPerSecond = 128000;
constexpr size_t datagramBytes = 60;  // of UDP, IP, ENet and the seal
// Each frame is kept until it is answered. So a client that is busy or cut off gets only a few, and one that
// goes on like that for minutes is dropped.
constexpr size_t manyOpenFrames = 96;
constexpr size_t mostOpenFrames = 256;
static_assert(mostOpenFrames <= net::maxOpenFrames);

sim::Tick ticksBetweenFrames(size_t openFrames, int64_t silentMs) {
    if (silentMs > 1000) return 64 * ticksPerFrame;
    return silentMs > 250 || openFrames >= manyOpenFrames ? 16 * ticksPerFrame : ticksPerFrame;
}

// Steps of a thousandth of the distance or so, which is about a pixel.
int detailFor(const sim::PlayerView& viewer, Vec3 forward, const sim::PlayerView& other) {
    const Vec3 offset = other.origin - viewer.origin;
    const float distance = glm::length(offset);
    const float ahead = glm::dot(offset, forward);
    const auto detail = static_cast<int>(std::bit_width(static_cast<uint32_t>(distance / 96)));
    if (viewer.aim > 0 && ahead > 0.97F * distance) return std::min(detail - 1, 2);
    return viewer.alive && ahead < 0.3F * distance ? detail + 2 : std::min(detail, 4);
}

}  // namespace

RemoteLine::RemoteLine(std::shared_ptr<Broadcast> broadcast, uint8_t serial)
    : broadcast_{std::move(broadcast)},
      serial_{serial},
      frames_{broadcast_->level},
      killcams_{broadcast_->level},
      budget_{budgetBytesPerSecond, budgetBytes},
      ceiling_{ceilingBytesPerSecond, ceilingBytesPerSecond} {}

void RemoteLine::take(const net::Cargo& cargo) {
    if (cargo.serial != serial_) return;
    net::ClientMessage message;
    net::decodeClientMessage(cargo.bytes, message);
    auto* input = std::get_if<net::Input>(&message);
    if (input == nullptr) {
        hello_ = std::move(message);
        return;
    }
    wished_ = std::move(*input);
}

// Changes of class, side, name or party that come too fast wait, and the last of them counts.
void RemoteLine::adoptWishes() {
    auto& input = std::get<net::Input>(input_);
    if (!wished_ || inputWaits_ || slots_.empty()) return;
    const bool changesParty = wished_->partyChanges != input.partyChanges;
    if (!(changesParty ? partyChanges_ : wishes_).take(nowMs_)) return;
    input = *std::exchange(wished_, std::nullopt);
    input.commands.clear();
    inputWaits_ = true;
}

void RemoteLine::takeCommands(base::ByteSpan packet) {
    base::BitReader in{packet, "a packet from a client"};
    net::readCommands(in, commands_);
    if (commands_.map != serial_ % 16) return;
    heardAtMs_ = nowMs_;
    frames_.confirm(commands_.receipt);
    adoptWishes();
    auto& input = std::get<net::Input>(input_);
    if (commands_.party != input.partyChanges % 16) return;
    input.commands.resize(commands_.commands.size());
    for (size_t player = 0; player < input.commands.size(); ++player) {
        std::vector<sim::UserCmd>& waiting = input.commands[player];
        if (!inputWaits_) waiting.clear();
        for (const sim::UserCmd& command : commands_.commands[player]) {
            if (waiting.size() < maxWaitingCommands &&
                (waiting.empty() || command.number > waiting.back().number))
                waiting.push_back(command);
        }
    }
    inputWaits_ = true;
}

const net::ClientMessage* RemoteLine::receive() {
    if (isClosed_) base::fail("the connection was closed");
    if (hello_) return &(handed_ = *std::exchange(hello_, std::nullopt));
    adoptWishes();
    return std::exchange(inputWaits_, false) ? &input_ : nullptr;
}

void RemoteLine::seat(const net::Seating& seating) {
    std::get<net::Input>(input_).party.clear();
    cargo_.push_back({serial_, false, net::encode(seating, broadcast_->level)});
}

void RemoteLine::show(const sim::Snapshot& full, std::span<const sim::Slot> views, size_t own) {
    nowMs_ += sim::tickMs;
    views_.assign(views.begin(), views.end());
    slots_.assign(views.begin(), views.begin() + static_cast<ptrdiff_t>(own));
    share_ = 1 / (static_cast<double>(own) * std::max(static_cast<double>(full.players.size()) / 24, 1.0));
    if (frames_.untoldEvents() > maxOwedEvents || frames_.openFrames() == mostOpenFrames)
        base::fail("the client has stopped answering");
    if (full.events.empty()) return;

    std::array<const sim::PlayerView*, 2 * net::maxLocalPlayers> viewers{};
    std::ranges::transform(views, viewers.begin(), [&](sim::Slot slot) { return full.player(slot); });
    for (const sim::Event& event : full.events) {
        std::optional<sim::Event> told;
        for (const sim::PlayerView* viewer : std::span{viewers}.first(views.size())) {
            if (viewer == nullptr || !sim::isTold(event, full, viewer->slot)) continue;
            const auto heard = broadcast_->awareness.hear(event, full, *viewer);
            if (!broadcast_->hidesEnemies && event.kind != sim::EventKind::Footstep) {
                told = event;
            } else if (heard && (!told || heard->from == event.from)) {
                told = heard;
            }
        }
        if (told) frames_.tell(*told);
    }
}

void RemoteLine::charge(size_t bytes) {
    if (budget_.left(nowMs_) > -budgetBytes / 4) budget_.charge(nowMs_, static_cast<double>(bytes) * share_);
    ceiling_.charge(nowMs_, static_cast<double>(bytes) * share_);
}

int RemoteLine::coarsening() {
    return std::clamp(static_cast<int>((1 - budget_.left(nowMs_) / budgetBytes) * 4), 0, 4);
}

void RemoteLine::choose(net::Outlook& outlook, const sim::Snapshot& full, Awareness& awareness,
                        const collision::Space& space) {
    const int bias = coarsening();
    outlook.details.fill(net::Detail::Withheld);
    for (const sim::Slot slot : outlook.views) {
        const sim::PlayerView* viewer = full.player(slot);
        if (viewer == nullptr) continue;
        const Vec3 forward = toAxes(viewer->view).forward;
        const sim::Slot killer = viewer->alive ? sim::nobody : full.ownView(slot)->killer;
        for (const sim::PlayerView& other : full.players) {
            if (broadcast_->hidesEnemies && other.slot != killer &&
                !awareness.knows(full, *viewer, other, space))
                continue;
            // A spectator's camera may be anywhere.
            const int detail = viewer->spectator ? 1 : detailFor(*viewer, forward, other);
            const int coarsest = static_cast<int>(net::Detail::Coarsest);
            outlook.details[other.slot] =
                std::min(outlook.details[other.slot],
                         static_cast<net::Detail>(std::clamp(detail + bias, 0, coarsest)));
        }
    }
    for (const sim::Slot slot : outlook.views) outlook.details[slot] = net::Detail::Own;
}

bool RemoteLine::writeFrame(const sim::Snapshot& full, const collision::Space& space, net::Packet& packet) {
    const sim::Tick period = ticksBetweenFrames(frames_.openFrames(), nowMs_ - heardAtMs_);
    // Once coarser steps have not kept a client within its budget, fewer frames do.
    const bool isThinned = period == ticksPerFrame && budget_.left(nowMs_) < 0;
    const sim::Tick waited = full.tick - sentAtTick_;
    const bool isDue =
        isThinned ? waited > ticksPerFrame : full.tick % period == 0 && waited >= ticksPerFrame;
    if (slots_.empty() || !isDue || ceiling_.left(nowMs_) < 0 || frames_.openFrames() == mostOpenFrames)
        return false;
    sentAtTick_ = full.tick;
    Broadcast& shared = *broadcast_;
    if (shared.whole.tick != full.tick) net::flatten(full, shared.level, shared.whole, shared.scratch);

    net::Outlook outlook{views_, views_.size() == slots_.size()};
    choose(outlook, full, shared.awareness, space);
    base::BitWriter out{std::move(packet)};
    out.integer(serial_ % 16, 0, 15);
    frames_.write(out, full, shared.whole, outlook);
    packet = std::move(out).finish();
    charge(packet.size() + datagramBytes);
    return true;
}

// The killer's own awareness is not kept, so it is worked out again.
void RemoteLine::replay(sim::Slot viewer, const net::Killcam& killcam, const sim::Snapshot& past,
                        bool again) {
    if (again) return;
    const sim::Level& level = broadcast_->level;
    if (std::exchange(replayed_, killcam.kill.number) != killcam.kill.number || !pastAwareness_)
        pastAwareness_.emplace(level, killcam.kill.actor);
    const sim::PlayerView& killer = *past.player(killcam.kill.actor);
    for (const sim::Event& event : past.events) {
        if (!sim::isTold(event, past, killer.slot)) continue;
        if (const auto heard = pastAwareness_->hear(event, past, killer)) killcams_.tell(*heard);
    }
    net::Outlook outlook{{&killcam.kill.actor, 1}, false};
    sim::Shifts shifts;
    shifts.gather({level.set, past.staging}, past.staging.nowMs);
    choose(outlook, past, *pastAwareness_, shifts.over(level.collision).onlyFixed());
    net::Detail& victim = outlook.details[killcam.kill.target];
    victim = std::min(victim, net::Detail::Coarsest);
    cargo_.push_back({serial_, true, killcams_.write(viewer, killcam, past, outlook)});
    charge(cargo_.back().bytes.size() + datagramBytes);
}

}  // namespace oiw::server
