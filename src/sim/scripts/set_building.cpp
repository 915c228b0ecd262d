#include <algorithm>

#include "assets/effect.h"
#include "assets/library.h"
#include "assets/material.h"
#include "assets/model.h"
#include "assets/sound.h"
#include "assets/stand_ins.h"
#include "assets/text_assets.h"
#include "base/text.h"
#include "sim/scripts/backstage.h"

namespace oiw::sim {
namespace {

constexpr size_t longestAssetName = 127;

void addName(Set& set, std::string_view name) {
    if (name.empty() || name.size() > longestAssetName) return;
    std::string plain = base::toLower(name);
    std::ranges::replace(plain, '\\', '/');
    set.names.try_emplace(nameId(name), std::move(plain));
}

// A script may put a name together, so all that the library has must be known.
void addLibraryNames(Set& set, const assets::Library& library) {
    for (const auto& names : {library.names<assets::Model>(), library.names<assets::Effect>(),
                              library.names<assets::Material>(), library.names<assets::SoundAlias>()}) {
        for (const std::string& name : names) addName(set, name);
    }
    for (const std::string& file : library.names<assets::RawFile>()) {
        const size_t start = file.find('/') + 1;
        if (file.ends_with(".vision") || file.ends_with(".shock"))
            addName(set, std::string_view{file}.substr(start, file.rfind('.') - start));
    }
}

void addModelShape(Set& set, std::string_view name, const assets::Model* model) {
    constexpr uint32_t metal = static_cast<uint32_t>(assets::SurfaceType::Metal) << 20;
    if (model == nullptr || set.modelShapes.contains(nameId(name))) return;
    collision::World shape = collision::World::ofModel(*model);
    const bool isBox = shape.extent().empty();
    set.modelShapes.emplace(
        nameId(name),
        Set::ModelShape{isBox ? collision::World::ofBox(model->bounds, metal) : std::move(shape), isBox});
}

}  // namespace

Set placeSet(const Screenplay& screenplay, const assets::ClipMap& map, const assets::Library& library) {
    Set set{.fixtures = std::vector<Fixture>(firstEntity)};
    for (size_t model = 1; model < map.models.size(); ++model)
        set.brushShapes.push_back(collision::World::ofBrushModel(map, model));
    for (const Part& part : screenplay.parts) {
        set.fixtures.push_back(part.look);
        if (part.role != Role::Model) continue;
        const std::string name{part.keys.text("model")};
        addName(set, name);
        if (!name.empty()) addModelShape(set, name, assets::resolveModel(library, name));
        // A wreck's name is put together from its car's.
        const std::string wreck = fmt::format("{}_destroyed", part.keys.text("destructible_type"));
        addModelShape(set, wreck, library.find<assets::Model>(wreck));
    }
    if (screenplay.mapName.empty()) return set;
    addLibraryNames(set, library);
    for (const std::string& literal : screenplay.program.literals()) {
        addName(set, literal);
        set.scriptedNames.push_back(nameId(literal));
        addModelShape(set, literal, library.find<assets::Model>(literal));
    }
    return set;
}

collision::World bakeSet(const Set& set, const assets::ClipMap& map, const assets::Library& library) {
    const Staging unchanged;
    const Stage stage{set, unchanged};
    std::vector<collision::Piece> pieces;
    stage.forEach([&](const Fixture& fixture) {
        if (const collision::World* shape = set.solidShapeOf(fixture))
            pieces.emplace_back(*shape, stage.placementOf(fixture, 0), fixture.id);
    });
    return collision::World{map, pieces, &library};
}

bool rehearse(Level& level) {
    const auto world = std::make_unique<World>(level, 0);
    Events unheard;
    resetScripts(*world);
    advanceScripts(*world, unheard);

    Set& set = level.set;
    const Backstage& backstage = *world->backstage;
    bool solidsChanged = false;
    set.fixtures.resize(backstage.entities.size());
    for (size_t id = firstEntity; id < set.fixtures.size(); ++id) {
        Fixture& placed = set.fixtures[id];
        const Fixture& left = backstage.entities[id].look;
        const collision::World* shape = set.solidShapeOf(left);
        const bool moved = left.parent != noEntity || left.origin.from != placed.origin.from ||
                           left.angles.from != placed.angles.from;
        solidsChanged = solidsChanged || shape != set.solidShapeOf(placed) || (shape != nullptr && moved);
        placed = left;
    }
    set.atmosphere = backstage.atmosphere;

    const script::Machine& machine = *backstage.machine;
    const auto gameText = [&](std::string_view key) {
        const script::Value value = machine.element(machine.game(), key);
        return value.type == script::Type::String ? base::toLower(machine.text(value)) : std::string{};
    };
    set.soldierTypes = {gameText("allies_soldiertype"), gameText("axis_soldiertype")};
    set.attackers = teamNamed(gameText("attackers"));
    return solidsChanged;
}

}  // namespace oiw::sim
