// The simulation on real maps and with real weapon files.
#include "support/corpus.h"

#include "brawl.h"
#include "collision/geometry.h"
#include "formats/iwd.h"
#include "formats/text/info_string.h"
#include "sim/schema.h"
#include "sim/surroundings.h"

namespace oiw::sim {
namespace {

struct RealMap {
    explicit RealMap(const std::string& map, const std::string& mod = "")
        : content{{.map = map, .mod = mod, .install = std::nullopt}, jobs} {}

    Level level() const {
        return makeLevel(content.clipMap(), content.entities(), content.library(),
                         findWeapons(content.library()));
    }

    base::Jobs jobs;
    install::Content content;
};

std::string corpusPath(const std::string& path) {
    return (test::corpusFolder() / path).string();
}

void expectNobodyEscapes(const std::string& map, int ticks) {
    const RealMap real{map};
    Brawl brawl{real.level(), 7, 4};
    const collision::World& solids = brawl.level.collision;
    brawl.play(1);
    for (int tick = 0; tick < ticks; ++tick) {
        std::array<Body, 4> before;
        std::ranges::copy(brawl.snapshot.players, before.begin());
        brawl.events.clear();
        brawl.play(1);
        for (const PlayerView& player : brawl.snapshot.players) {
            const Vec3 at = player.origin;
            const auto where = [&] {
                return fmt::format("{} at tick {}: {} {} {}", map, tick, at.x, at.y, at.z);
            };
            ASSERT_TRUE(isFinite(at) && isFinite(player.velocity)) << where();
            ASSERT_FALSE(
                solids.traceHull(at, at, hullOf(player.stance), assets::contents::blocksPlayers).startSolid)
                << where();
            // The middle of the hull's foot crosses no surface, even on a step.
            const Vec3 lift{0, 0, 22};
            const Body& last = before[player.slot];
            ASSERT_FALSE(last.epoch == player.epoch &&
                         solids.blocks(last.origin + lift, at + lift, assets::contents::blocksPlayers))
                << where();
        }
        // Whatever state they come to can be sent.
        if (tick % 16 == 0) {
            base::BitWriter writer;
            schema::describe(writer, brawl.snapshot, schema::Context{brawl.level.weapons.size()});
        }
    }
}

TEST(SlowRandomInput, NeverPutsAPlayerInASolidOrThroughAFloorOnRealMaps) {
    SKIP_WITHOUT_CORPUS();
    for (const char* map : {"mp_surv_testmap", "mp_bouncebuilder", "mp_lobby"})
        expectNobodyEscapes(corpusPath(std::string{"maps/"} + map), 350000);
}

TEST(SlowRandomInput, NorOnTheBasePacksMaps) {
    for (const char* map : {"mp_oiw_town", "mp_oiw_yard", "mp_oiw_valley"}) expectNobodyEscapes(map, 80000);
}

TEST(SlowBounces, WorkOnTheSteepFacesOfAMapThatWasBuiltForThem) {
    SKIP_WITHOUT_CORPUS();
    const RealMap real{corpusPath("maps/mp_bouncebuilder")};
    Arena arena{real.level()};
    const Slot slot = arena.place(Team::Allies, arena.level.spawns.at(0).origin);
    const collision::Geometry& geometry = arena.level.collision.geometry();
    int faces = 0;
    int bounces = 0;
    for (const collision::Brush& brush : geometry.brushes) {
        const Vec3 above{Vec2{brush.bounds.centre()}, brush.bounds.maxs.z + 100};
        const auto face = arena.level.collision.traceHull(above, brush.bounds.centre(), hullOf(Stance::Stand),
                                                          assets::contents::blocksPlayers);
        if (!face.hit() || face.startSolid || face.normal.z < 0.3F || face.normal.z >= 0.7F) continue;
        // A sprinting jump from a platform 50 above.
        const Vec3 velocity = Vec3{glm::normalize(-Vec2{face.normal}) * 380.0F, -300};
        PlayerState& state = arena.world.players[slot].state;
        arena.until([&] { return state.alive; });
        state.origin = face.end - velocity * 0.02F;
        // A bounce is a step, so it needs a step's room overhead.
        const Surroundings around{arena.level.collision, {}};
        const Vec3 lift{0, 0, 18};
        if (around.trace(state.origin, state.origin + lift, Stance::Stand).hit() ||
            around.trace(state.origin + lift, face.end + lift + velocity * tickSeconds, Stance::Stand).hit())
            continue;
        state.velocity = velocity;
        state.onGround = false;
        state.jumping = true;
        state.jumpStartZ = face.end.z + 50;
        ++faces;
        bounces += arena.until([&] { return state.velocity.z > 250; }, 0.1F) >= 0 ? 1 : 0;
    }
    EXPECT_GT(faces, 30);
    EXPECT_EQ(bounces, faces);
}

// Gives the weapon, fires it as fast as it goes, and compares that with the file's own text.
void expectItsOwnFigures(Arena& arena, const std::string& name, const formats::InfoString& file) {
    SCOPED_TRACE(name);
    const auto number = [&](const char* key) { return std::stod(file.at(key)); };
    const WeaponState& gun = arena.state(0).weapon;
    // The mod's binoculars hold no rounds.
    ASSERT_EQ(arena.idOf(name) != noWeapon, number("clipsize") > 0);
    if (arena.idOf(name) == noWeapon) return;
    arena.input.gives.push_back({0, arena.idOf(name)});
    arena.held[0].buttons = button::aim;
    arena.aim(0, {100, 0, 37});
    arena.run(3);
    arena.events.clear();

    if (file.at("weapontype") != "bullet") {
        const assets::Weapon& weapon = arena.level.weapons[arena.idOf(name)];
        const Buttons offhand =
            weapon.offhandClass == assets::OffhandClass::Frag ? button::frag : button::special;
        arena.held[0].setView({.pitch = -40});
        arena.tap(0, isGrenade(weapon) ? offhand : button::attack);
        arena.until([&] { return !arena.eventsOf(EventKind::Launch).empty(); }, 5);
        ASSERT_EQ(arena.snapshot.things.size(), 1U);
        ASSERT_EQ(arena.eventsOf(EventKind::Launch).at(0).weapon, arena.idOf(name));
        if (name != "claymore_mp") {
            const double lift = name == "rpg_mp" ? 0 : number("projectilespeedup") * sinDegrees(40);
            EXPECT_NEAR(glm::length(arena.snapshot.things.at(0).velocity), number("projectilespeed") + lift,
                        15);
        }
        arena.world.things = {};
        arena.run(3);
        return;
    }

    const auto clip = static_cast<size_t>(std::min(number("clipsize"), number("startammo")));
    arena.until(
        [&] {
            arena.held[0].buttons ^= button::attack;
            arena.world.players[1].health = maxHealth;
            return gun.held().clip == 0;
        },
        60);
    const std::vector<Event> shots = arena.eventsOf(EventKind::Shot);
    ASSERT_EQ(shots.size(), clip);
    const double cycle = number("firetime") + (number("boltaction") != 0 ? number("rechambertime") : 0);
    if (clip > 1) {
        EXPECT_NEAR(static_cast<double>(shots[1].tick - shots[0].tick) * tickSeconds, cycle + 0.004, 0.0125);
    }
    if (number("damage") == 0) return;
    ASSERT_FALSE(arena.eventsOf(EventKind::Damage).empty());
    const Event blow = arena.eventsOf(EventKind::Damage).at(0);
    if (file.at("weaponclass") == "spread") {
        EXPECT_EQ(arena.eventsOf(EventKind::Pellet).size(),
                  clip * static_cast<size_t>(number("shotcount") - 1));
    } else {
        EXPECT_EQ(blow.location, assets::HitLocation::LowerTorso);
        const double beyond = glm::distance(shots[0].from, shots[0].to) - number("maxdamagerange");
        const double fallen =
            std::clamp(beyond / std::max(number("mindamagerange") - number("maxdamagerange"), 1.0), 0.0, 1.0);
        EXPECT_NEAR(blow.damage,
                    std::lerp(number("damage"), number("mindamage"), fallen) * number("loctorsolower"), 1);
    }
}

TEST(SlowWeaponFiles, OfARealModEachFireAtTheirOwnFigures) {
    SKIP_WITHOUT_CORPUS();
    const RealMap real{"mp_oiw_yard", corpusPath("mods/bp_openwarfare")};
    Arena arena{levelWithSpawn(openGround(), findWeapons(real.content.library()))};
    arena.input.limits = {0, 0};
    arena.tune(&Tuning::health, maxHealth);
    arena.place(Team::Allies, {0, 0, 0});
    arena.place(Team::Axis, {100, 0, 0}, 180);
    const formats::Iwd archive{corpusPath("mods/bp_openwarfare/z_bp.iwd")};
    size_t files = 0;
    for (const std::string& path : archive.names()) {
        if (!path.starts_with("weapons/mp/")) continue;
        const base::Bytes bytes = archive.read(path).value();
        expectItsOwnFigures(arena, path.substr(path.rfind('/') + 1),
                            formats::readInfoString(base::asText(bytes.bytes()), "WEAPONFILE", path));
        ++files;
    }
    EXPECT_EQ(files, 105U);
}

// A ray at the middle of a real model's own triangles must meet its hit surfaces near there.
TEST(SlowStaticModels, StopBulletsButNotPlayers) {
    SKIP_WITHOUT_CORPUS();
    const RealMap real{"mp_oiw_yard", corpusPath("mods/bp_openwarfare")};
    const assets::Library& library = real.content.library();
    int models = 0;
    for (const std::string& name : library.names<assets::Model>()) {
        const assets::Model& model = *library.find<assets::Model>(name);
        if (model.hitSurfaces.empty() || model.bones.size() > 1 ||
            (model.contents & assets::contents::solid) == 0)
            continue;
        const Transform placement{toAxes({20, 70, 10}), {300, 200, 100}};
        assets::ClipMap map = test::MapBuilder{}.build();
        map.solidModels.push_back({name, placement.origin, placement.inverse().axes});
        const collision::World world{map, {}, &library};
        const Bounds box = world.bounds(assets::contents::shotClip);
        EXPECT_LT(glm::distance(box.centre(), placement.apply(model.bounds.centre())), model.radius / 2)
            << name;
        const collision::Triangle& triangle = world.geometry().triangles.at(0);
        const Vec3 middle = (triangle.corners[0] + triangle.corners[1] + triangle.corners[2]) / 3.0F;
        const Vec3 out{triangle.normal * 2.0};
        EXPECT_TRUE(world.blocks(middle + out, middle - out, assets::contents::blocksBullets)) << name;
        EXPECT_FALSE(world.blocks(middle + out, middle - out, assets::contents::blocksPlayers)) << name;
        ++models;
    }
    EXPECT_GT(models, 0);
}

}  // namespace
}  // namespace oiw::sim
