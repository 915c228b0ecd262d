#include "server/admin/game_log.h"

#include <algorithm>
#include <cerrno>

#include "base/log.h"
#include "net/query/info_string.h"
#include "server/admin/roster.h"
#include "sim/rules.h"

namespace oiw::server {
namespace {

constexpr std::string_view logRule = "------------------------------------------------------------";

// In the order of assets::HitLocation.
constexpr std::array<std::string_view, assets::hitLocationCount> loggedLocations{"none",
                                                                                 "helmet",
                                                                                 "head",
                                                                                 "neck",
                                                                                 "torso_upper",
                                                                                 "torso_lower",
                                                                                 "right_arm_upper",
                                                                                 "left_arm_upper",
                                                                                 "right_arm_lower",
                                                                                 "left_arm_lower",
                                                                                 "right_hand",
                                                                                 "left_hand",
                                                                                 "right_leg_upper",
                                                                                 "left_leg_upper",
                                                                                 "right_leg_lower",
                                                                                 "left_leg_lower",
                                                                                 "right_foot",
                                                                                 "left_foot",
                                                                                 "gun"};

const assets::Weapon* loggedWeapon(const sim::Event& event, const sim::Level& level) {
    using enum sim::DamageCause;
    const bool hasNone =
        event.isBlow() && (event.cause == Fall || event.cause == Suicide || event.cause == Hazard);
    return hasNone || event.weapon >= level.weapons.size() ? nullptr : &level.weapons[event.weapon];
}

std::string loggedName(const assets::Weapon* weapon) {
    return weapon != nullptr ? net::fieldText(weapon->name, 64) : "none";
}

std::string_view loggedMeans(const sim::Event& blow, const assets::Weapon* weapon) {
    using enum assets::WeaponClass;
    switch (blow.cause) {
    case sim::DamageCause::Bullet:
        if (blow.kind == sim::EventKind::Kill && blow.isHeadshot()) return "MOD_HEAD_SHOT";
        return weapon != nullptr && (weapon->weaponClass == Pistol || weapon->weaponClass == SubmachineGun ||
                                     weapon->weaponClass == Shotgun)
                   ? "MOD_PISTOL_BULLET"
                   : "MOD_RIFLE_BULLET";
    case sim::DamageCause::Blast:
        if (weapon == nullptr) return "MOD_EXPLOSIVE";
        return weapon->type == assets::WeaponType::Projectile && weapon->weaponClass != Grenade
                   ? "MOD_PROJECTILE_SPLASH"
                   : "MOD_GRENADE_SPLASH";
    case sim::DamageCause::Helicopter: return "MOD_RIFLE_BULLET";
    case sim::DamageCause::Fall: return "MOD_FALLING";
    case sim::DamageCause::Suicide: return "MOD_SUICIDE";
    case sim::DamageCause::Knife: return "MOD_MELEE";
    case sim::DamageCause::Impact: return "MOD_IMPACT";
    case sim::DamageCause::Fire: return "MOD_BURNED";
    case sim::DamageCause::Hazard: break;
    }
    return "MOD_TRIGGER_HURT";
}

}  // namespace

void GameLog::noteOutcome(bool worked) {
    if (!worked && !failing_)
        base::logWarning("{}: cannot write: {}; the game goes on without its log", path_.string(),
                         std::generic_category().message(errno));
    failing_ = !worked;
}

void GameLog::write(std::string_view line) {
    if (!file_) return;
    const std::string whole = fmt::format("{:3}:{:02} {}\n", seconds_ / 60, seconds_ % 60, line);
    noteOutcome(std::fwrite(whole.data(), 1, whole.size(), file_.get()) == whole.size() &&
                std::fflush(file_.get()) == 0);
}

void GameLog::writeAbout(std::string_view kind, sim::Slot slot, std::string_view rest) {
    if (slot < sim::maxPlayers && !entrants_[slot].guid.empty())
        write(fmt::format("{};{};{};{}{}", kind, entrants_[slot].guid, slot, entrants_[slot].name, rest));
}

void GameLog::beginMap(std::string_view settings) {
    if (path_.empty()) return;
    std::error_code ignored;
    std::filesystem::create_directories(path_.parent_path(), ignored);
    file_.reset(base::openFile(path_.string(), "ab"));
    if (!file_) noteOutcome(false);
    write(logRule);
    write(fmt::format("InitGame: {}", settings));
}

void GameLog::endMap(bool played) {
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        Entrant& entrant = entrants_[slot];
        if (entrant.bot) writeAbout("Q", slot);
        if (!entrant.bot && !entrant.guid.empty()) awaited_[slot] = entrant;
        entrant = {};
    }
    if (played) write("ExitLevel: executed");
    write("ShutdownGame:");
    write(logRule);
}

void GameLog::leave(std::string_view guid) {
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        Entrant& entrant = awaited_[slot];
        if (entrant.guid.empty() || entrant.guid != guid) continue;
        write(fmt::format("Q;{};{};{}", entrant.guid, slot, entrant.name));
        entrant = {};
    }
}

void GameLog::chat(sim::Slot speaker, bool teamOnly, std::string_view text) {
    constexpr size_t longest = 512;
    writeAbout(teamOnly ? "sayteam" : "say", speaker, ";" + net::fieldText(text, longest));
}

std::string GameLog::party(sim::Slot slot, bool hasTeams) const {
    if (slot >= sim::maxPlayers || entrants_[slot].guid.empty()) return ";-1;world;";
    const Entrant& entrant = entrants_[slot];
    return fmt::format("{};{};{};{}", entrant.guid, slot, hasTeams ? sim::nameOf(entrant.team) : "",
                       entrant.name);
}

void GameLog::writeEvents(const sim::Snapshot& full, const sim::Level& level) {
    using enum sim::EventKind;
    const bool hasTeams = sim::rulesOf(level.mode).facts().hasTeams;
    for (auto event = full.events.begin(); event != full.events.end(); ++event) {
        if (event->kind == PickUp)
            writeAbout("Weapon", event->actor, ";" + loggedName(loggedWeapon(*event, level)));
        if (event->kind != Kill && (event->kind != Damage || event->damage == 0)) continue;
        if (event->target >= sim::maxPlayers || entrants_[event->target].guid.empty()) continue;
        // CoD4 logs a blow that kills as the kill alone.
        const auto next = std::find_if(event + 1, full.events.end(), [&](const sim::Event& later) {
            return later.isBlow() && later.target == event->target;
        });
        if (event->kind == Damage && next != full.events.end() && next->kind == Kill) continue;
        const assets::Weapon* weapon = loggedWeapon(*event, level);
        write(fmt::format("{};{};{};{};{};{};{}", event->kind == Kill ? 'K' : 'D',
                          party(event->target, hasTeams), party(event->actor, hasTeams), loggedName(weapon),
                          event->damage, loggedMeans(*event, weapon),
                          loggedLocations[static_cast<size_t>(event->location)]));
    }
}

void GameLog::observe(const sim::Snapshot& full, const sim::Level& level,
                      const std::function<std::string(sim::Slot)>& guidOf) {
    if (!file_) return;
    // First, since whoever leaves in Last Stand dies in that tick.
    writeEvents(full, level);
    std::array<const sim::PlayerView*, sim::maxPlayers> players{};
    for (const sim::PlayerView& player : full.players) players[player.slot] = &player;
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        Entrant& entrant = entrants_[slot];
        const sim::PlayerView* player = players[slot];
        if (player == nullptr && entrant.guid.empty()) continue;
        if (player == nullptr || entrant.guid.empty() || player->name != entrant.ownName ||
            player->bot != entrant.bot) {
            const std::string guid = player == nullptr ? ""
                                     : player->bot     ? std::string{noGuid}
                                                       : guidOf(slot);
            if (guid != entrant.guid || entrant.bot) writeAbout("Q", slot);
            entrant = {};
            if (player == nullptr) continue;
            // Tools know a player by their slot, so one who returns in another has left the old one.
            if (awaited_[slot].guid == guid) awaited_[slot] = {};
            if (!awaited_[slot].guid.empty()) leave(std::string{awaited_[slot].guid});
            leave(guid);
            entrant = {guid, listedName(player->name, player->bot), player->name, player->bot};
            writeAbout("J", slot);
        }
        entrant.team = player->team;
    }
}

}  // namespace oiw::server
