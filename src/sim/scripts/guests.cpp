#include "sim/scripts/guests.h"

#include <algorithm>
#include <utility>

#include "sim/scripts/entities.h"

namespace oiw::sim {
namespace {

// One who opens menus faster than this loses responses.
constexpr ptrdiff_t maxResponsesInFrame = 4;

void seeOff(ScriptHost& host, Slot slot) {
    Backstage& backstage = host.backstage;
    const script::Value object = backstage.guests[slot].object;
    host.tell(object, "disconnect");
    host.machine.release(object);
    backstage.guests[slot] = {};
    for (HudSlot& hud : backstage.hud) {
        if (!hud.exists() || hud.element.audience != slot) continue;
        host.machine.release(hud.object);
        hud = {};
        backstage.hudChanged = true;
    }
    for (Entity& entity : backstage.entities) {
        if (entity.wearer == slot) unlink(host, entity);
    }
    std::erase_if(host.world.staging.notes, [&](const Note& note) { return note.audience == slot; });
    if (!backstage.shelves[slot].empty()) backstage.changedShelves.set(slot);
    backstage.shelves[slot].clear();
}

void welcome(ScriptHost& host, Slot slot) {
    Guest& guest = host.backstage.guests[slot];
    script::Machine& machine = host.machine;
    host.world.players[slot].introduced = true;
    guest.object = machine.object({bound::player, slot});
    machine.setField(guest.object, "classname", machine.string("player"));
    host.callBack("playerconnect", guest.object);
}

}  // namespace

std::string_view sideName(const Player& player) {
    return player.spectator ? "spectator" : nameOf(player.team);
}

void noteButtons(World& world, Slot slot, Buttons held) {
    Guest& guest = world.backstage->guests[slot];
    held &= button::all;
    guest.pressed |= held & ~guest.held;
    guest.held = held;
}

void noteResponse(World& world, const MenuResponse& response) {
    std::vector<MenuResponse>& responses = world.backstage->responses;
    if (responses.size() < maxResponses &&
        std::ranges::count(responses, response.slot, &MenuResponse::slot) < maxResponsesInFrame)
        responses.push_back(response);
}

void seeOffGuests(ScriptHost& host) {
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        if (host.backstage.guests[slot].exists() && !host.world.players[slot].introduced) seeOff(host, slot);
    }
}

void tellOfGuests(ScriptHost& host) {
    Backstage& backstage = host.backstage;
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        Player& player = host.world.players[slot];
        Guest& guest = backstage.guests[slot];
        if (!player.present) continue;
        if (!guest.exists()) welcome(host, slot);
        const Allegiance side =
            player.spectator ? Allegiance::Spectator : static_cast<Allegiance>(player.team);
        if (std::exchange(guest.side, side) != side) host.callBack("playerchangedsides", guest.object);
        if (std::exchange(player.spawnIsNews, false)) host.callBack("playerspawned", guest.object);
    }
    for (const MenuResponse& response : backstage.responses) {
        if (response.slot >= maxPlayers || !backstage.guests[response.slot].exists()) continue;
        const script::Value menu = host.machine.string(response.menu.first());
        host.tell(host.playerOf(response.slot), "menuresponse",
                  {menu, host.machine.string(response.response.first())});
    }
    backstage.responses.clear();
}

}  // namespace oiw::sim
