// A player's place, health, buttons and score.
#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "sim/combat.h"
#include "sim/orders.h"
#include "sim/scripts/builtins.h"
#include "sim/scripts/entities.h"
#include "sim/scripts/guests.h"
#include "sim/spawning.h"

namespace oiw::sim {
namespace {

// As in CoD4, they keep their speed.
void displace(const Request& request, Vec3 origin, Angles view) {
    PlayerState& state = request.player().state;
    const Vec3 velocity = state.velocity;
    teleport(request.world, {request.slot(), origin + Vec3{0, 0, state.eyeHeight}, view});
    state.velocity = velocity;
    state.moverTimeMs = request.world.staging.nowMs;
}

Vec3 feetOf(const Request& request) {
    return placementOf(request.host, request.slot()).origin;
}

void placePlayer(Request& request) {
    displace(request, request.place(0), request.player().state.view);
}

Angles viewArgument(const Request& request, size_t index) {
    const Angles angles = anglesOf(request.vector(index));
    return {wrapDegrees(angles.pitch), angles.yaw};
}

void turnPlayer(Request& request) {
    displace(request, feetOf(request), viewArgument(request, 0));
}

void spawnPlayer(Request& request) {
    const Vec3 origin = request.place(0);
    const Angles view = viewArgument(request, 1);
    request.host.spend(10000);
    if (!request.player().state.alive && request.player().plays() && request.world.match.inPlay())
        spawn(request.world, request.slot());
    displace(request, origin, view);
}

void setVelocity(const Request& request, Vec3 velocity) {
    PlayerState& state = request.overruled();
    state.velocity = glm::clamp(velocity, -maxSpeed, maxSpeed);
    if (velocity.z > 0) state.onGround = false;
}

// Maps throw players with this, and add the health first. The figures are CoD4's.
void finishPlayerDamage(Request& request) {
    constexpr int noKnockback = 4;
    constexpr std::array<float, 3> shareOfStance{0.3F, 0.15F, 0.02F};
    const PlayerState& state = request.player().state;
    const auto damage = static_cast<float>(request.integer(2));
    if (!state.alive) return;
    request.host.spend(200);
    if (request.has(7) && (request.integer(3) & noKnockback) == 0) {
        const float knock =
            glm::floor(std::clamp(damage * shareOfStance[static_cast<size_t>(state.stance)], 0.0F, 60.0F));
        const float strength = base::parseFloat(variableOf(request.world, "g_knockback")).value_or(0) / 250;
        setVelocity(request, state.velocity + normalizeOrZero(request.place(7)) *
                                                  (knock * std::clamp(strength, -1e4F, 1e4F)));
    }
    // It comes after the rules have had their say, so it hurts friends too.
    const Slot attacker = request.attacker(1);
    const bool isCredited = attacker == request.slot() || request.world.areEnemies(attacker, request.slot());
    hurt(request.world,
         {.actor = isCredited ? attacker : nobody,
          .target = request.slot(),
          .from = state.origin,
          .cause = DamageCause::Hazard},
         damage, request.host.events);
}

void setHealth(const Request& request, int health) {
    Player& player = request.player();
    if (!player.state.alive) return;
    player.health = std::clamp(health, 1, maxHealth);
    player.spareHealth = std::max(health, maxHealth) - maxHealth;
}

int fullHealthOf(const Request& request) {
    const int own = request.player().maxHealth;
    return own > 0 ? own : fullHealth(request.world.match.tuning);
}

template <Buttons Which>
void isPressed(Request& request) {
    const Guest& guest = request.backstage.guests[request.slot()];
    request.give(((guest.held | guest.pressed) & Which) != 0);
}

void restrainSelf(const Request& request, uint8_t what, bool held) {
    const uint8_t was = request.player().state.restraints;
    const auto is = static_cast<uint8_t>(held ? was | what : was & ~what);
    if (is != was) request.overruled().restraints = is;
}

int statNumber(const Request& request) {
    const int number = request.integer(0);
    if (number < 0 || number > maxStat) base::fail("stats go from 0 to {}", maxStat);
    return number;
}

void getStat(Request& request) {
    const std::map<int, int>& stats = request.backstage.guests[request.slot()].stats;
    const auto found = stats.find(statNumber(request));
    request.give(found != stats.end() ? found->second : 0);
}

void setStat(Request& request) {
    const int value = request.integer(1);
    request.backstage.guests[request.slot()].stats[statNumber(request)] = value;
}

Perks perkNamed(const Request& request) {
    const auto* found = std::ranges::find(perkNames, request.text(0), &PerkName::reference);
    return found != perkNames.end() ? Perks{}.with(static_cast<Perk>(found - perkNames.begin())) : Perks{};
}

void getStance(Request& request) {
    constexpr std::array<std::string_view, 3> names{"stand", "crouch", "prone"};
    request.give(names[static_cast<size_t>(request.player().state.stance)]);
}

void getSessionState(Request& request) {
    const Player& player = request.player();
    request.give(player.state.alive ? "playing" : player.spectator ? "spectator" : "dead");
}

// Sides and lives are the native rules' to decide.
void leaveToRules(Request& /*request*/) {}

template <int Score::*Member>
constexpr BoundField scoreField(std::string_view name) {
    return {name, bound::player, [](Request& r) { r.give(r.player().score.*Member); },
            [](Request& r) { r.player().score.*Member = std::clamp(r.integer(0), 0, maxScore); }};
}

constexpr std::array playerTable{
    method("setorigin", placePlayer),
    method("setplayerangles", turnPlayer),
    method("spawn", spawnPlayer),
    method("getplayerangles", [](Request& r) { r.give(vectorOf(r.player().state.view)); }),
    method("getvelocity", [](Request& r) { r.give(r.player().state.velocity); }),
    method("setvelocity", [](Request& r) { setVelocity(r, r.vector(0)); }),
    method("getstance", getStance),
    method("isonground", [](Request& r) { r.give(r.player().state.onGround); }),
    method("isonladder", [](Request& r) { r.give(r.player().state.carriage == Carriage::Ladder); }),
    method("ismantling", [](Request& r) { r.give(r.player().state.carriage == Carriage::Mantle); }),
    method("playerads", [](Request& r) { r.give(r.player().state.weapon.aim); }),
    method("usebuttonpressed", isPressed<button::use>),
    method("attackbuttonpressed", isPressed<button::attack>),
    method("adsbuttonpressed", isPressed<button::aim>),
    method("meleebuttonpressed", isPressed<button::melee>),
    method("fragbuttonpressed", isPressed<button::frag>),
    method("secondaryoffhandbuttonpressed", isPressed<button::special>),
    method("jumpbuttonpressed", isPressed<button::jump>),
    method("freezecontrols", [](Request& r) { restrainSelf(r, restraint::controls, r.truth(0)); }),
    method("disableweapons", [](Request& r) { restrainSelf(r, restraint::weapons, true); }),
    method("enableweapons", [](Request& r) { restrainSelf(r, restraint::weapons, false); }),
    method("allowjump", [](Request& r) { restrainSelf(r, restraint::jump, !r.truth(0)); }),
    method("allowsprint", [](Request& r) { restrainSelf(r, restraint::sprint, !r.truth(0)); }),
    method("allowads", [](Request& r) { restrainSelf(r, restraint::aim, !r.truth(0)); }),
    method("setmovespeedscale",
           [](Request& r) { r.overruled().classSpeed = std::clamp(r.real(0), 0.0F, maxClassSpeed); }),
    method("suicide", [](Request& r) { slay(r.world, r.slot(), DamageCause::Suicide, r.host.events); }),
    method("finishplayerdamage", finishPlayerDamage),
    method("getnormalhealth",
           [](Request& r) {
               r.give(static_cast<float>(r.player().health) / static_cast<float>(fullHealthOf(r)));
           }),
    method("setnormalhealth",
           [](Request& r) {
               setHealth(r, static_cast<int>(std::clamp(r.real(0), 0.0F, 1.0F) *
                                             static_cast<float>(fullHealthOf(r))));
           }),
    method("setperk", [](Request& r) { r.overruled().perks.bits |= perkNamed(r).bits; }),
    method("unsetperk", [](Request& r) { r.overruled().perks.bits &= ~perkNamed(r).bits; }),
    method("clearperks", [](Request& r) { r.overruled().perks = {}; }),
    method("hasperk", [](Request& r) { r.give((r.player().state.perks.bits & perkNamed(r).bits) != 0); }),
    method("getstat", getStat),
    method("setstat", setStat),
    // It tells the players of one match apart, and says nothing of who they are.
    method("getguid", [](Request& r) { r.give(fmt::format("{:032x}", r.slot())); }),
};

constexpr auto playerFieldTable = std::to_array<BoundField>({
    {"origin", bound::player, [](Request& r) { r.give(feetOf(r)); }, placePlayer},
    {"angles", bound::player,
     [](Request& r) {
         r.give(Vec3{0, r.player().state.view.yaw, 0});
     },
     turnPlayer},
    {"health", bound::player,
     [](Request& r) {
         r.give(std::min(r.player().health, INT32_MAX - r.player().spareHealth) + r.player().spareHealth);
     },
     [](Request& r) { setHealth(r, r.integer(0)); }},
    {"maxhealth", bound::player, [](Request& r) { r.give(fullHealthOf(r)); },
     [](Request& r) { r.player().maxHealth = std::clamp(r.integer(0), 1, maxHealth); }},
    {"name", bound::player, [](Request& r) { r.give(r.player().name); }},
    {"sessionteam", bound::player, [](Request& r) { r.give(sideName(r.player())); }, leaveToRules},
    {"sessionstate", bound::player, getSessionState, leaveToRules},
    scoreField<&Score::points>("score"),
    scoreField<&Score::kills>("kills"),
    scoreField<&Score::deaths>("deaths"),
    scoreField<&Score::assists>("assists"),
});

}  // namespace

std::span<const Builtin> playerBuiltins() {
    return playerTable;
}

std::span<const BoundField> playerFields() {
    return playerFieldTable;
}

}  // namespace oiw::sim
