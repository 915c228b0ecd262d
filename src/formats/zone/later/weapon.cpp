// Weapons, as far as ours have their fields. Each is found by its key, in whichever part of the weapon holds
// it.
#include <algorithm>
#include <map>

#include "assets/weapon_fields.h"
#include "base/text.h"
#include "formats/text/later_weapon.h"
#include "formats/text/weapon_words.h"
#include "formats/zone/later/convert.h"

namespace oiw::formats::zone::later {
namespace {

using assets::WeaponField;

// What the numbers of a key mean, where that differs from CoD4.
struct Numbering {
    Game game;
    std::string_view key;
    std::string_view words;  // between bars
};
constexpr auto numberings = std::to_array<Numbering>({
    {Game::WorldAtWar, "weaponType", "bullet|grenade|projectile|binoculars|gas|bomb|mine"},
    {Game::WorldAtWar, "weaponClass",
     "rifle|mg|smg|spread|pistol|grenade|rocketlauncher|turret|non-player|gas|item"},
    {Game::WorldAtWar, "impactType",
     "none|bullet_small|bullet_large|bullet_ap|shotgun|grenade_bounce|grenade_explode|rifle_grenade|"
     "rocket_explode|projectile_dud|mortar_shell|tank_shell"},
    {Game::WorldAtWar, "projExplosionType",
     "grenade|rocket|flashbang|none|dud|smoke|heavy explosive|fire|napalmblob"},
    {Game::WorldAtWar, "guidedMissileType", "None|Sidewinder|Hellfire|Javelin|Ballistic"},
    {Game::WorldAtWar, "playerAnimType",
     "none|other|pistol|smg|autorifle|mg|sniper|rocketlauncher|explosive|grenade|turret|c4|m203|hold|"
     "briefcase|gas|revivee|reviver|radio"},

    {Game::BlackOps, "weaponType", "bullet|grenade|projectile|binoculars|gas|bomb|mine|melee"},
    {Game::BlackOps, "weaponClass",
     "rifle|mg|smg|spread|pistol|grenade|rocketlauncher|turret|non-player|gas|item|melee|"
     "Killstreak Alt Stored Weapon"},
    {Game::BlackOps, "inventoryType", "primary|offhand|item|altmode|melee"},
    {Game::BlackOps, "offhandClass", "None|Frag Grenade|Smoke Grenade|Flash Grenade|Gear"},
    {Game::BlackOps, "fireType",
     "Full Auto|Single Shot|2-Round Burst|3-Round Burst|4-Round Burst|Stacked Fire|Minigun"},
    {Game::BlackOps, "impactType",
     "none|bullet_small|bullet_large|bullet_ap|bullet_xtreme|shotgun|grenade_bounce|grenade_explode|"
     "rifle_grenade|rocket_explode|rocket_explode_xtreme|projectile_dud|mortar_shell|tank_shell|bolt|blade"},
    {Game::BlackOps, "projExplosionType",
     "grenade|rocket|flashbang|none|dud|smoke|heavy explosive|fire|napalmblob|bolt"},
    {Game::BlackOps, "stickiness",
     "Don't stick|Stick to all|Stick to all, except ai and clients|Stick to ground|"
     "Stick to ground, maintain yaw|Stick to flesh"},
    {Game::BlackOps, "guidedMissileType", "None|Sidewinder|Hellfire|Javelin|Ballistic|WireGuided|TVGuided"},
    {Game::BlackOps, "playerAnimType",
     "none|default|other|sniper|m203|hold|briefcase|reviver|radio|dualwield|remotecontrol|crossbow|minigun|"
     "beltfed|g11|rearclip|rearclipsniper|ballisticknife|nopump|hatchet|grimreaper|zipline"},

    {Game::ModernWarfare2, "weaponType", "bullet|grenade|projectile|riotshield"},
    {Game::ModernWarfare2, "weaponClass",
     "rifle|sniper|mg|smg|spread|pistol|grenade|rocketlauncher|turret|throwingknife|non-player|item"},
    {Game::ModernWarfare2, "inventoryType", "primary|offhand|item|altmode|exclusive|scavenger"},
    {Game::ModernWarfare2, "offhandClass",
     "None|Frag Grenade|Smoke Grenade|Flash Grenade|Throwing Knife|Other"},
    {Game::ModernWarfare2, "fireType",
     "Full Auto|Single Shot|2-Round Burst|3-Round Burst|4-Round Burst|Double Barrel"},
    {Game::ModernWarfare2, "impactType",
     "none|bullet_small|bullet_large|bullet_ap|bullet_explode|shotgun|shotgun_explode|grenade_bounce|"
     "grenade_explode|rocket_explode|projectile_dud"},
    {Game::ModernWarfare2, "stickiness",
     "Don't stick|Stick to all|Stick to all, orient to surface|Stick to ground|"
     "Stick to ground, maintain yaw|Knife"},
    {Game::ModernWarfare2, "playerAnimType",
     "none|other|pistol|smg|autorifle|mg|sniper|rocketlauncher|explosive|grenade|turret|c4|m203|hold|"
     "briefcase|riotshield|laptop|throwingknife"},
});

// Empty if the key is numbered as in CoD4.
std::vector<std::string_view> wordsOfKey(Game game, std::string_view key) {
    for (const Numbering& numbering : numberings) {
        if (numbering.game == game && numbering.key == key) return base::split(numbering.words, '|');
    }
    return {};
}

// For each key, the struct that holds it.
using WeaponParts = std::map<std::string_view, Record>;

void findParts(const Record& record, WeaponParts& parts) {
    for (const Field& field : record.type().fields) {
        parts.emplace(field.name, record);
        if (!field.type->name.starts_with("Weapon")) continue;
        for (const Record part : record.array(field.name)) findParts(part, parts);
    }
}

// The list ends at its first empty name.
std::vector<std::string> namesIn(const Records& list) {
    std::vector<std::string> names;
    while (names.size() < list.size() && !list.text(names.size()).empty())
        names.push_back(list.text(names.size()));
    return names;
}

std::string nameOfSound(const Records& sound) {
    return sound.empty() ? "" : sound[0].text("name");
}

struct KeyReader {
    const Record& part;
    std::string_view key;
    Game game;

    template <typename Figure>
    void operator()(Figure* figure) const {
        *figure = part.get<Figure>(key);
    }
    void operator()(WeaponField::Time time) const { *time.value = part.get<int>(key); }

    void operator()(WeaponField::Word field) const {
        const auto number = part.get<uint32_t>(key);
        std::vector<std::string_view> words = wordsOfKey(game, key);
        if (words.empty()) words.assign(field.words.begin(), field.words.end());
        const auto ours =
            number < words.size() ? numberOfWeaponWord(key, field, words[number]) : std::nullopt;
        if (!ours) base::fail("there is no {} {}", key, number);
        *field.value = *ours;
    }

    void operator()(std::string* text) const {
        if (key == "playerAnimType") {
            const auto line = part.get<uint32_t>(key);
            const std::vector<std::string_view> words = wordsOfKey(game, key);
            *text = line < words.size() ? std::string{words[line]} : std::to_string(line);
        } else if (part.type().field(key).type->name == "SoundName") {
            *text = nameOfSound(part.array(key));
        } else {
            *text = part.text(key);
        }
    }

    void operator()(std::vector<std::string>* tags) const { *tags = namesIn(part.array(key)); }
    // No struct has a field of this key.
    void operator()(std::vector<assets::NoteSound>* /*pairs*/) const {}
};

// Those that a layout has as arrays. Later games add surfaces and locations only at the end.
void readLists(const WeaponParts& parts, assets::Weapon& weapon) {
    const auto list = [&](std::string_view key) { return parts.at(key).array(key); };
    const auto copyFigures = [&](std::string_view key, auto& figures) {
        const base::Bulk<float> stored = list(key).bulk<float>();
        for (size_t index = 0; index < std::min(stored.size(), figures.size()); ++index)
            figures[index] = stored[index];
    };
    copyFigures("locationScales", weapon.locationMultipliers);
    copyFigures("parallelBounce", weapon.projectile.parallelBounce);
    copyFigures("perpendicularBounce", weapon.projectile.perpendicularBounce);

    const Records sounds = list("notetrackSounds");
    for (std::string& note : namesIn(list("notetracks")))
        weapon.noteSounds.push_back({std::move(note), sounds.text(weapon.noteSounds.size())});

    if (const Records bounces = list("bounceSounds"); !bounces.empty()) {
        const std::string first =
            bounces[0].has("sound") ? nameOfSound(bounces[0].array("sound")) : bounces.text(0);
        weapon.projectile.bounceSound = first.substr(0, first.rfind('_'));
    }
}

void readSprintPose(const WeaponParts& parts, assets::SprintPose& pose) {
    if (!parts.contains("sprint")) return;
    const Record stored = parts.at("sprint").array("sprint")[0];
    pose = {stored.get<Vec3>("offset"), stored.get<Vec3>("rotation"), stored.get<Vec2>("bob")};
}

// A hand's list is in the order of the weapon's own animations.
void readHand(const WeaponParts& parts, std::string_view list, assets::WeaponAnimations& hand) {
    if (!parts.contains(list) || !parts.contains("idleAnim")) return;
    const Records names = parts.at(list).array(list);
    const Type& order = parts.at("idleAnim").type();
    for (const auto& [key, member] : assets::fieldsOf(hand)) {
        const size_t index = order.field(key).offset / order.field("idleAnim").offset;
        if (index < names.size()) *std::get<std::string*>(member) = names.text(index);
    }
}

LaterFacts laterFactsOf(const WeaponParts& parts, Game game) {
    const auto number = [&](std::string_view key) {
        return parts.contains(key) ? parts.at(key).get<int>(key) : 0;
    };
    const auto is = [&](std::string_view key, std::string_view word) {
        const std::vector<std::string_view> words = wordsOfKey(game, key);
        return static_cast<size_t>(number(key)) < words.size() && words[number(key)] == word;
    };
    LaterFacts facts{.gas = is("weaponType", "gas"),
                     .incendiary = is("projExplosionType", "fire"),
                     .ammoInClips = number("countsAmmoInClips") != 0,
                     .knifeApart = game == Game::BlackOps,
                     .tankTime = number("hasFuelTank") != 0 ? number("tankTime") : 0};
    readHand(parts, "rightHandAnims", facts.rightHand);
    readHand(parts, "leftHandAnims", facts.leftHand);
    return facts;
}

}  // namespace

assets::Weapon readWeapon(const Record& record, Game game) {
    if (record.has("definition") && record.array("definition").empty())
        base::fail("its definition is missing");
    WeaponParts parts;
    findParts(record, parts);
    assets::Weapon weapon{.name = record.assetName()};
    for (const auto& [key, member] : assets::fieldsOf(weapon)) {
        if (const auto part = parts.find(key); part != parts.end())
            std::visit(KeyReader{part->second, key, game}, member);
    }
    readLists(parts, weapon);
    readSprintPose(parts, weapon.motion.sprint);
    completeLaterWeapon(weapon, laterFactsOf(parts, game));
    return weapon;
}

}  // namespace oiw::formats::zone::later
