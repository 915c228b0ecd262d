#include "net/messages.h"

#include <algorithm>

#include "net/killcam_schema.h"
#include "net/variant_codec.h"
#include "sim/level.h"
#include "sim/schema.h"

namespace oiw::net {
namespace {

using base::Is;
using sim::schema::Context;

// The layouts of Hello and Refusal must never change, so that any two versions can tell that they differ.
void describeBody(auto& codec, Is<Hello> auto& hello, const Context& /*context*/) {
    codec.integer(hello.protocol, 0, UINT16_MAX);
    codec.list(hello.names, maxLocalPlayers, [&](auto& name) { codec.text(name, sim::maxNameBytes); });
}

void describeBody(auto& codec, Is<Refusal> auto& refusal, const Context& /*context*/) {
    codec.text(refusal.reason, maxReasonBytes);
}

void describeBody(auto& codec, Is<Input> auto& input, const Context& /*context*/) {
    codec.integer(input.lastEvent, 0, sim::schema::maxEventNumber);
    codec.integer(input.partyChanges, 0, UINT16_MAX);
    codec.list(input.party, maxLocalPlayers, [&](auto& member) {
        codec.integer(member.ticket, 0, UINT16_MAX);
        codec.text(member.name, sim::maxNameBytes);
    });
    codec.list(input.commands, maxLocalPlayers, [&](auto& commands) {
        codec.list(commands, maxCommandsInInput,
                   [&](auto& command) { sim::schema::describe(codec, command); });
    });
    codec.list(input.wishes, maxLocalPlayers, [&](auto& wishes) {
        codec.integer(wishes.follow, 0, sim::nobody);
        codec.integer(wishes.teamRequests, 0, 255);
        codec.integer(wishes.responseCount, 0, 255);
        codec.list(wishes.responses, maxResponsesInInput,
                   [&](auto& chosen) { sim::schema::describe(codec, chosen); });
        codec.optional(wishes.loadout, [&](auto& loadout) { sim::schema::describe(codec, loadout); });
        codec.optional(wishes.team, [&](auto& team) { codec.choice(team, sim::Allegiance::Any); });
        codec.text(wishes.name, sim::maxNameBytes);
        sim::schema::describe(codec, wishes.card);
    });
}

void describeBody(auto& codec, Is<Seating> auto& seating, const Context& /*context*/) {
    codec.integer(seating.partyChanges, 0, UINT16_MAX);
    codec.list(seating.slots, maxLocalPlayers,
               [&](auto& slot) { codec.integer(slot, 0, sim::maxPlayers - 1); });
}

void describeBody(auto& codec, Is<sim::Snapshot> auto& snapshot, const Context& context) {
    sim::schema::describe(codec, snapshot, context);
}

void describeBody(auto& codec, Is<KillcamFrame> auto& frame, const Context& context) {
    codec.integer(frame.viewer, 0, sim::maxPlayers - 1);
    describeKillcam(codec, frame.killcam, context);
    sim::schema::describe(codec, frame.snapshot, context);
}

Packet encodeMessage(const auto& message, const Context& context, Packet spare) {
    base::BitWriter writer{std::move(spare)};
    describeVariant(writer, message, [&](const auto& body) { describeBody(writer, body, context); });
    return std::move(writer).finish();
}

void decodeMessage(base::BitReader& reader, const Context& context, auto& message) {
    describeVariant(reader, message, [&](auto& body) { describeBody(reader, body, context); });
    reader.finish();
}

bool risesBy(const auto& list, auto member) {
    const auto outOfOrder = [&](const auto& a, const auto& b) { return a.*member >= b.*member; };
    return std::adjacent_find(list.begin(), list.end(), outOfOrder) == list.end();
}

}  // namespace

std::string_view faultOf(const sim::Snapshot& snapshot) {
    if (!risesBy(snapshot.players, &sim::PlayerView::slot)) return "players are out of order";
    if (!risesBy(snapshot.events, &sim::Event::number)) return "events are out of order";
    for (const sim::OwnView& own : snapshot.own) {
        if (snapshot.player(own.slot) == nullptr) return "a local player is missing";
    }
    return {};
}

std::string_view faultOf(const KillcamFrame& frame) {
    const Killcam& killcam = frame.killcam;
    if (killcam.kill.kind != sim::EventKind::Kill) return "a killcam shows no kill";
    if (frame.snapshot.ownView(killcam.kill.actor) == nullptr) return "a killcam lacks its killer";
    if (frame.snapshot.tick < killcam.firstTick() || frame.snapshot.tick > killcam.lastTick())
        return "a frame lies outside its killcam";
    return faultOf(frame.snapshot);
}

Packet encode(const ClientMessage& message, Packet spare) {
    return encodeMessage(message, {}, std::move(spare));
}

Packet encode(const ServerMessage& message, const sim::Level& level, Packet spare) {
    return encodeMessage(message, {.weaponCount = level.weapons.size(), .live = true}, std::move(spare));
}

void decodeClientMessage(base::ByteSpan packet, ClientMessage& message) {
    base::BitReader reader{packet, "a packet from a client"};
    decodeMessage(reader, {}, message);
}

ServerMessage decodeServerMessage(base::ByteSpan packet, const sim::Level& level) {
    base::BitReader reader{packet, "a packet from the server"};
    ServerMessage message;
    decodeMessage(reader,
                  {.weaponCount = level.weapons.size(), .turretCount = level.turrets.size(), .live = true},
                  message);
    std::string_view fault;
    if (const auto* snapshot = std::get_if<sim::Snapshot>(&message)) fault = faultOf(*snapshot);
    if (const auto* frame = std::get_if<KillcamFrame>(&message)) fault = faultOf(*frame);
    if (!fault.empty()) reader.fail(fault);
    return message;
}

}  // namespace oiw::net
