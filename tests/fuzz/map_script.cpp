// A map's script, with the game's own built-ins, a player and a few entities.
#include "assets/library.h"
#include "sim/schema.h"
#include "sim/world.h"

namespace {

oiw::assets::ClipMap floorAndSlab() {
    oiw::assets::ClipMap map{.materials = {{}}};
    map.brushes = {{{{-500, -500, -9}, {500, 500, 0}}, 1}, {{{-40, -40, 0}, {40, 40, 8}}, 1}};
    map.models = {{map.brushes[0].bounds, {0}}, {map.brushes[1].bounds, {1}}};
    return map;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace oiw;
    static const assets::Library nothing;
    static const assets::MapEntities entities{
        .entities = {{{{"classname", "script_brushmodel"}, {"targetname", "slab"}, {"model", "*1"}}},
                     {{{"classname", "trigger_multiple"}, {"targetname", "trigger"}, {"model", "*1"}}},
                     {{{"classname", "mp_tdm_spawn"}, {"origin", "0 0 20"}}}}};
    const auto find = [&](std::string_view path) {
        return path == "maps/mp/mp_fuzz"
                   ? std::optional<script::Source>{{"fuzz", std::string{base::asText({data, size})}}}
                   : std::nullopt;
    };
    const sim::Level level = sim::makeLevel(floorAndSlab(), entities, nothing, {assets::Weapon{}},
                                            sim::Mode::TeamDeathmatch, {"mp_fuzz", find});
    const auto world = std::make_unique<sim::World>(level, 1);
    sim::Snapshot snapshot = step(*world, {.joins = {{}}});
    for (int64_t number = 1; number < 20; ++number) {
        const sim::UserCmd command{number, number * sim::tickMs, world->players[0].state.epoch};
        step(*world, {.commands = {{0, command}}}, snapshot);
    }
    snapshot.events.resize(std::min(snapshot.events.size(), sim::schema::maxEventsInSnapshot));
    base::BitWriter writer;
    sim::schema::describe(writer, std::as_const(snapshot), {});
    OIW_ASSERT(stateHash(sim::deserialise(serialise(*world), level)) == stateHash(*world));
    return 0;
}
