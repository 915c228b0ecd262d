// The map language, and then the maps of the built pack. Nothing is baked here.
#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "assets/model.h"
#include "assets/text_assets.h"
#include "formats/text/config.h"
#include "formats/text/fog.h"
#include "install/content.h"
#include "nav/mesh.h"
#include "nav/navigator.h"
#include "pack/maps/language.h"

namespace oiw::pack {
namespace {

Catalogue smallCatalogue() {
    return {[](const std::string& name) { return name == "rock"; },
            [](const std::string& name) { return name == "blue"; },
            [](const std::string& name) {
                return name == "crate" ? std::optional{Bounds{Vec3{0}, Vec3{32}}} : std::nullopt;
            }};
}

mapc::Design designOf(const std::string& text) {
    const std::string kit = R"(
        finish stone rock
        style plain { wall stone; inside stone; trim stone; corner stone; plinth stone; frame stone
                      floor stone; ceiling stone; deck stone; steps stone }
        template pile model { prop $model 0 0 0 })";
    std::vector<Statement> sources = parseSource(kit, "kit.txt");
    std::ranges::move(parseSource(text, "map.txt"), std::back_inserter(sources));
    return designMap("mp_test", sources, smallCatalogue());
}

TEST(MapLanguage, NamesTheFileAndLineOfAMistake) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"\nfinish tin tin", "map.txt:2: there is no material 'tin'"},
             {"\n\nprop sofa 0 0", "map.txt:3: there is no prop 'sofa'"},
             {"\npile sofa", "map.txt:2: in kit.txt:5: there is no prop 'sofa'"},
             {"sky green", "map.txt:1: there is no sky 'green'"},
             {"at 0 0 {\n box wood 0 0 0 1 1 1\n}", "map.txt:2: there is no finish 'wood'"},
             {"box stone 0 0 0 8 8 -8", "map.txt:1: the second corner"},
             {"box stone 0 0 0 8 8 8 bevle 1", "map.txt:1: 'box' does not take 'bevle'"},
             {"building 0 0 256 256", "map.txt:1: this needs a style"},
             {"building 0 0 256 256 style plain {\n south dx\n}", "map.txt:2: a bay cannot be 'x'"},
             {"building 0 0 256 256 style plain {\n east ddddd\n}", "map.txt:2: a bay of 46 by 128 inches"},
             {"row 256 { row 256 { row 256 { } } }", "map.txt:1: the map takes over"},
             {"vision {\n r_flimEnable 1 }", "map.txt:2: a vision has no 'r_flimEnable'"},
             {"vision {\n r_filmContrast abc }", "map.txt:2:"},
             {"vision {\n r_filmDarkTint 1 1 }", "map.txt:2:"},
             {"tower 0 0", "map.txt:1: a map has no 'tower'"}}) {
        try {
            designOf(text);
            ADD_FAILURE() << "accepted: " << text;
        } catch (const base::Error& error) {
            EXPECT_TRUE(std::string_view{error.what()}.starts_with(message)) << error.what();
        }
    }
}

TEST(MapLanguage, LaysEveryStatement) {
    const base::Bytes text = base::readFile(base::Path{OPENIW3_CONTENT} / "../tests/pack/small_map.txt");
    const mapc::Design design =
        designMap("mp_test", parseSource(base::asText(text.bytes()), "map.txt"), smallCatalogue());
    EXPECT_GT(design.source.entities[0].brushes.size(), 100U);
    EXPECT_EQ(design.skyImage, "oiw_blue");
    EXPECT_EQ(design.scripts.size(), 5U);
}

TEST(MapLanguage, ScattersNothingInsideABuilding) {
    const mapc::Design design = designOf(R"(
        bounds -512 -512 -64 512 512 256
        terrain stone -512 -512 512 512 { }
        at 100 0 0 turn 90 { building 0 0 400 200 style plain }
        scatter -500 -500 500 500 count 300 anywhere { prop crate 0 0 0 })");
    int crates = 0;
    for (const formats::map::Entity& entity : design.source.entities) {
        if (entity.keys.text("model") != "crate") continue;
        ++crates;
        const Vec3 at = entity.keys.origin();
        EXPECT_FALSE(at.x > -100 && at.x < 100 && at.y > 0 && at.y < 400) << at.x << ' ' << at.y;
    }
    EXPECT_EQ(crates, 300);
}

TEST(MapLanguage, PutsWhatHasNoHeightOnTheTerrain) {
    const mapc::Design design = designOf(R"(
        bounds -512 -512 -64 512 512 256
        terrain stone -512 -512 512 512 { plot 64 64 320 320 height 40 reach 64 }
        at 200 100 7 turn 90 { prop crate 50 0 })");
    const assets::Entity& crate = design.source.entities.back().keys;
    EXPECT_EQ(crate.origin(), Vec3(200, 150, 40));
    EXPECT_EQ(crate.angles().yaw, 90);
}

class PackMap : public testing::TestWithParam<std::string> {
protected:
    std::vector<const assets::Entity*> with(std::string_view key, std::string_view value) const {
        std::vector<const assets::Entity*> found;
        for (const assets::Entity& entity : content.entities().entities) {
            if (entity.text(key) == value) found.push_back(&entity);
        }
        return found;
    }

    const assets::Entity* targetOf(const assets::Entity& entity) const {
        const std::string_view name = entity.text("target");
        return name.empty() || with("targetname", name).empty() ? nullptr : with("targetname", name).front();
    }

    std::string_view script(const std::string& name) const {
        const auto* file = content.library().find<assets::RawFile>(name);
        return file != nullptr ? base::asText(file->content.bytes()) : "";
    }

    base::Jobs jobs;
    install::Content content{{.map = GetParam(), .install = std::nullopt}, jobs};
};

TEST_P(PackMap, HasTheEntitiesOfEveryMode) {
    for (const char* name : {"mp_dm_spawn", "mp_tdm_spawn", "mp_dom_spawn"})
        EXPECT_GE(with("classname", name).size(), 12U) << name;
    for (const std::string team : {"allies", "axis"}) {
        for (const std::string mode : {"tdm", "dom", "sab"})
            EXPECT_GE(with("classname", fmt::format("mp_{}_spawn_{}_start", mode, team)).size(), 8U) << mode;
        EXPECT_GE(with("classname", "mp_sab_spawn_" + team).size(), 4U);
    }
    EXPECT_GE(with("classname", "mp_sd_spawn_attacker").size(), 8U);
    EXPECT_GE(with("classname", "mp_sd_spawn_defender").size(), 8U);
    EXPECT_EQ(with("classname", "mp_global_intermission").size(), 1U);
    for (const auto& [name, count] : {std::pair{"flag_primary", 3U},
                                      {"flag_descriptor", 3},
                                      {"bombzone", 2},
                                      {"sd_bomb", 1},
                                      {"sd_bomb_pickup_trig", 1},
                                      {"sab_bomb", 1},
                                      {"sab_bomb_pickup_trig", 1},
                                      {"sab_bomb_allies", 1},
                                      {"sab_bomb_axis", 1},
                                      {"minimap_corner", 2}})
        EXPECT_EQ(with("targetname", name).size(), count) << name;
    EXPECT_GE(with("targetname", "hq_hardpoint").size(), 4U);
    EXPECT_EQ(with("targetname", "radiotrigger").size(), with("targetname", "hq_hardpoint").size());
    for (const assets::Entity& entity : content.entities().entities)
        EXPECT_EQ(targetOf(entity) == nullptr, entity.text("target").empty()) << entity.text("target");
}

TEST_P(PackMap, HidesEachTeamsStartFromTheOther) {
    const collision::World world{content.clipMap()};
    const Vec3 eye{0, 0, 56};
    for (const assets::Entity* one : with("classname", "mp_tdm_spawn_allies_start")) {
        for (const assets::Entity* other : with("classname", "mp_tdm_spawn_axis_start")) {
            ASSERT_TRUE(
                world.blocks(one->origin() + eye, other->origin() + eye, assets::contents::blocksBullets))
                << one->text("origin") << " sees " << other->text("origin");
        }
    }
}

TEST_P(PackMap, HasHelicopterPathsThroughOpenAir) {
    const collision::World world{content.clipMap()};
    for (const char* name : {"heli_start", "heli_loop_start", "heli_crash_start"}) {
        ASSERT_EQ(with("targetname", name).size(), 1U) << name;
        std::set<const assets::Entity*> passed;
        for (const assets::Entity* node = with("targetname", name)[0];
             targetOf(*node) != nullptr && passed.insert(node).second; node = targetOf(*node))
            EXPECT_FALSE(world.blocks(node->origin(), targetOf(*node)->origin(), assets::contents::solid))
                << name;
        EXPECT_GE(passed.size(), 2U) << name;
    }
    EXPECT_FALSE(with("targetname", "heli_dest").empty());
    EXPECT_FALSE(with("targetname", "heli_leave").empty());
}

TEST_P(PackMap, HasMantlesLaddersGlassAndItsScripts) {
    uint32_t contents = 0;
    uint32_t flags = 0;
    for (const assets::Brush& brush : content.clipMap().brushes) contents |= brush.contents;
    for (const assets::MapMaterial& material : content.clipMap().materials) flags |= material.surfaceFlags;
    EXPECT_NE(contents & assets::contents::mantle, 0U);
    EXPECT_NE(contents & assets::contents::glass, 0U);
    EXPECT_NE(flags & assets::surface_flags::ladder, 0U);

    EXPECT_GT(formats::findFog(content.library(), GetParam()).halfway, 0);
    EXPECT_TRUE(formats::readVision(script("vision/" + GetParam() + ".vision"), "vision").hasFilm);
    EXPECT_NE(script("maps/mp/" + GetParam() + ".gsc").find("axis_soldiertype"), std::string_view::npos);
}

TEST_P(PackMap, NamesOnlyWhatThePackHas) {
    const assets::Library& library = content.library();
    for (const assets::MapMaterial& material : content.world().materials)
        EXPECT_NE(library.find<assets::Material>(material.name), nullptr) << material.name;
    for (const assets::StaticModel& prop : content.world().staticModels)
        EXPECT_NE(library.find<assets::Model>(prop.model), nullptr) << prop.model;
    for (const assets::Entity* entity : with("classname", "script_model"))
        EXPECT_NE(library.find<assets::Model>(entity->text("model")), nullptr) << entity->text("model");
    for (const std::string& image :
         {content.world().skyImage, "compass_map_" + GetParam(), "loadscreen_" + GetParam()})
        EXPECT_TRUE(library.hasPixels(image)) << image;
}

TEST_P(PackMap, HasClutterThatIsKnownAndStandsFree) {
    const assets::Library& library = content.library();
    const collision::World world{content.clipMap()};
    EXPECT_GT(content.clipMap().clutter.size(), 40U);
    for (const assets::Clutter& thing : content.clipMap().clutter) {
        SCOPED_TRACE(fmt::format("{} at {} {}", thing.model, thing.origin.x, thing.origin.y));
        EXPECT_NE(library.find<assets::Model>(thing.model), nullptr);
        EXPECT_NE(library.find<assets::PhysicsPreset>(thing.physicsPreset), nullptr);
        EXPECT_EQ(library.find<assets::Effect>(thing.destroyEffect) != nullptr, thing.isDestructible);
        // The highest stands on two blocks.
        const auto ground = world.traceRay(thing.origin + Vec3{0, 0, 1}, thing.origin - Vec3{0, 0, 18},
                                           assets::contents::blocksMissiles);
        EXPECT_TRUE(ground.hit() && !ground.startSolid);
    }
}

TEST_P(PackMap, HasItsSpawnsAndObjectivesOnGroundThatConnects) {
    const collision::World world{content.clipMap()};
    const Vec3 first = with("classname", "mp_dm_spawn").at(0)->origin();
    const nav::Mesh mesh{world, std::array{first}, jobs, {}};
    const nav::Navigator navigator{mesh};
    const std::optional<nav::Place> start = navigator.locate(first);
    ASSERT_TRUE(start);
    for (const assets::Entity& entity : content.entities().entities) {
        const bool isSpawn = entity.text("classname").find("_spawn") != std::string_view::npos;
        const bool isObjective = entity.is("script_model") && !entity.text("script_gameobjectname").empty();
        if (!isSpawn && !isObjective) continue;
        SCOPED_TRACE(fmt::format("{} {} at {}", entity.text("classname"), entity.text("targetname"),
                                 entity.text("origin")));
        const Vec3 feet = entity.origin();
        const collision::Trace down = world.traceHull(feet + Vec3{0, 0, 8}, feet - Vec3{0, 0, 8},
                                                      {.radius = 20}, assets::contents::blocksPlayers);
        EXPECT_TRUE(down.hit() && !down.startSolid);
        const std::optional<nav::Place> place = navigator.locate(feet);
        EXPECT_TRUE(place && navigator.connected(*start, *place));
    }
}

TEST_P(PackMap, HasStairsToItsHighPlaces) {
    const std::map<std::string, std::vector<Vec3>> highPlaces{
        {"mp_oiw_town", {{-760, 540, 258}, {700, 200, 386}, {-760, -340, 138}, {900, -560, 154}}},
        {"mp_oiw_valley", {{1690, 1400, 478}, {460, 590, 146}, {-1400, 500, 162}, {1900, -140, 154}}},
        {"mp_oiw_yard", {{280, -140, 101}, {0, 520, 122}}}};
    const collision::World world{content.clipMap()};
    const Vec3 first = with("classname", "mp_dm_spawn").at(0)->origin();
    const nav::Mesh mesh{world, std::array{first}, jobs, {}};
    const nav::Navigator navigator{mesh};
    for (const Vec3 high : highPlaces.at(GetParam())) {
        const std::optional<nav::Place> place = navigator.locate(high);
        EXPECT_TRUE(place && std::abs(place->point.z - high.z) < 16 &&
                    navigator.connected(navigator.locate(first).value(), *place))
            << high.x << ' ' << high.y << ' ' << high.z;
    }
}

// Whether a drawn triangle lies within a few inches of the point, or just above it.
bool isOnASurface(const assets::GfxWorld& world, Vec3 point) {
    constexpr float gap = 3;
    constexpr float deepest = 48;
    for (const assets::WorldSurface& surface : world.surfaces) {
        if (!surface.bounds.overlaps({point - gap, point + Vec3{gap, gap, deepest}})) continue;
        for (uint32_t index = 0; index < 3 * surface.triangleCount; index += 3) {
            std::array<Vec3, 3> corners{};
            Bounds box;
            for (uint32_t i = 0; i < 3; ++i) {
                corners[i] =
                    world.vertices[surface.firstVertex + world.indices[surface.firstIndex + index + i]]
                        .position;
                box.add(corners[i]);
            }
            if (!box.overlaps({point - gap, point + Vec3{gap, gap, deepest}})) continue;
            const Vec3 normal = normalizeOrZero(glm::cross(corners[2] - corners[0], corners[1] - corners[0]));
            const float height = glm::dot(point - corners[0], normal);
            if (height < gap && (normal.z > 0.3F || height > -gap)) return true;
        }
    }
    return false;
}

// A prop's origin is where it stands or hangs.
TEST_P(PackMap, HasNoPropInTheAir) {
    const std::vector<assets::StaticModel>& props = content.world().staticModels;
    for (const assets::StaticModel& prop : props) {
        const Vec3 foot = prop.placement.origin;
        const auto carries = [&](const assets::StaticModel& other) {
            return &other != &prop && other.placement.origin.z < foot.z - 16 &&
                   other.bounds.overlaps({foot - 2.0F, foot + 2.0F});
        };
        EXPECT_TRUE(isOnASurface(content.world(), foot) || std::ranges::any_of(props, carries))
            << prop.model << " at " << foot.x << ' ' << foot.y << ' ' << foot.z;
    }
}

INSTANTIATE_TEST_SUITE_P(Built, PackMap, testing::Values("mp_oiw_town", "mp_oiw_valley", "mp_oiw_yard"),
                         [](const auto& map) { return map.param; });

}  // namespace
}  // namespace oiw::pack
