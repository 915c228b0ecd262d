#include "net/delta/commands.h"

#include "net/delta/codes.h"
#include "net/messages.h"

namespace oiw::net {
namespace {

// All but its number, time and view.
auto heldOf(auto& command) {
    return std::tie(command.epoch, command.buttons, command.forward, command.right, command.stance,
                    command.markX, command.markY);
}

void writeHeld(base::BitWriter& out, const sim::UserCmd& old, const sim::UserCmd& now) {
    if (!writeFlag(out, heldOf(old) != heldOf(now))) return;
    if (writeFlag(out, old.epoch != now.epoch)) writeBits(out, now.epoch, 8);
    if (writeFlag(out, old.buttons != now.buttons)) writeCount(out, old.buttons ^ now.buttons, 4);
    for (const auto move : {&sim::UserCmd::forward, &sim::UserCmd::right}) {
        if (writeFlag(out, old.*move != now.*move)) out.integer(now.*move, -sim::fullMove, sim::fullMove);
    }
    out.choice(now.stance, sim::Stance::Prone);
    if (!writeFlag(out, old.markX != now.markX || old.markY != now.markY)) return;
    for (const int16_t steps : {now.markX, now.markY}) out.integer(steps, INT16_MIN, INT16_MAX);
}

void readHeld(base::BitReader& in, sim::UserCmd& command) {
    if (!readFlag(in)) return;
    if (readFlag(in)) in.integer(command.epoch, 0, UINT8_MAX);
    if (readFlag(in)) command.buttons ^= static_cast<sim::Buttons>(readCount(in, sim::button::all, 4));
    for (int8_t* move : {&command.forward, &command.right}) {
        if (readFlag(in)) in.integer(*move, -sim::fullMove, sim::fullMove);
    }
    in.choice(command.stance, sim::Stance::Prone);
    if (!readFlag(in)) return;
    for (int16_t* steps : {&command.markX, &command.markY}) in.integer(*steps, INT16_MIN, INT16_MAX);
}

constexpr int turnOrder = 6;
constexpr int timeOrder = 5;
constexpr int64_t longestTimeStep = 1 << 20;

// The time and the view change only with the sender's frames.
void writeRun(base::BitWriter& out, std::span<const sim::UserCmd> commands) {
    out.integer(commands.size(), 0, maxCommandsInInput);
    if (commands.empty()) return;
    sim::UserCmd old{
        .viewTimeMs = commands[0].viewTimeMs, .pitch = commands[0].pitch, .yaw = commands[0].yaw};
    writeChange(out, 0, commands[0].number);
    writeChange(out, commands[0].number * sim::tickMs, old.viewTimeMs);
    for (const int16_t angle : {old.pitch, old.yaw}) out.integer(angle, INT16_MIN, INT16_MAX);
    for (const sim::UserCmd& command : commands) {
        writeHeld(out, old, command);
        const int64_t step =
            std::clamp(command.viewTimeMs - old.viewTimeMs, -longestTimeStep, longestTimeStep);
        if (writeFlag(out, step != 0)) writeSigned(out, step, timeOrder);
        if (writeFlag(out, old.pitch != command.pitch || old.yaw != command.yaw)) {
            writeSigned(out, static_cast<int16_t>(command.pitch - old.pitch), turnOrder - 2);
            writeSigned(out, static_cast<int16_t>(command.yaw - old.yaw), turnOrder);
        }
        const int64_t timeMs = old.viewTimeMs + step;
        old = command;
        old.viewTimeMs = timeMs;
    }
}

void readRun(base::BitReader& in, std::vector<sim::UserCmd>& commands) {
    size_t count = 0;
    in.integer(count, 0, maxCommandsInInput);
    commands.clear();
    if (count == 0) return;
    constexpr int64_t latestViewMs = sim::maxTick * sim::tickMs;
    sim::UserCmd command{.number = readChange(in, 0)};
    if (command.number < 0 || command.number > sim::maxTick - int64_t{maxCommandsInInput})
        in.fail("a command's number is outside its range");
    command.viewTimeMs = std::clamp<int64_t>(readChange(in, command.number * sim::tickMs), 0, latestViewMs);
    for (int16_t* angle : {&command.pitch, &command.yaw}) in.integer(*angle, INT16_MIN, INT16_MAX);
    for (; commands.size() < count; ++command.number) {
        readHeld(in, command);
        if (readFlag(in))
            command.viewTimeMs =
                std::clamp<int64_t>(command.viewTimeMs + readSigned(in, timeOrder), 0, latestViewMs);
        if (readFlag(in)) {
            command.pitch = static_cast<int16_t>(command.pitch + readSigned(in, turnOrder - 2));
            command.yaw = static_cast<int16_t>(command.yaw + readSigned(in, turnOrder));
        }
        commands.push_back(command);
    }
}

}  // namespace

void writeCommands(base::BitWriter& out, const CommandPacket& packet) {
    writeBits(out, packet.map, 4);
    writeBits(out, packet.party, 4);
    writeBits(out, packet.receipt.newest, frameNumberBits);
    writeCount(out, packet.receipt.gaps.size());
    for (const Receipt::Gap& gap : packet.receipt.gaps) {
        writeCount(out, static_cast<uint64_t>(gap.arrived) - 1, 2);
        writeCount(out, static_cast<uint64_t>(gap.lost) - 1);
    }
    out.list(packet.commands, maxLocalPlayers, [&](const auto& commands) { writeRun(out, commands); });
}

void readCommands(base::BitReader& in, CommandPacket& packet) {
    in.integer(packet.map, 0, 15);
    in.integer(packet.party, 0, 15);
    packet.receipt.newest = static_cast<uint16_t>(readBits(in, frameNumberBits));
    packet.receipt.gaps.resize(readCount(in, Receipt::maxGaps));
    for (Receipt::Gap& gap : packet.receipt.gaps) {
        gap.arrived = static_cast<int>(readCount(in, maxOpenFrames, 2)) + 1;
        gap.lost = static_cast<int>(readCount(in, maxOpenFrames)) + 1;
    }
    in.list(packet.commands, maxLocalPlayers, [&](auto& commands) { readRun(in, commands); });
    in.finish();
}

}  // namespace oiw::net
