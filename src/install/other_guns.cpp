#include "install/other_guns.h"

#include <algorithm>
#include <map>

#include "assets/weapon_fields.h"
#include "base/log.h"
#include "base/text.h"
#include "formats/text/weapon_file.h"
#include "formats/zone/any_zone.h"
#include "install/borrowing.h"
#include "install/camouflage.h"
#include "install/disk.h"
#include "install/other_sounds.h"

namespace oiw::install {
namespace {

// Where an effect has not come along, CoD4 may have one of that name.
void nameOwnEffects(assets::Bundle& guns) {
    for (assets::Weapon& gun : guns.weapons) {
        for (const auto& [key, member] : assets::fieldsOf(gun)) {
            std::string* const* name = std::get_if<std::string*>(&member);
            if (name == nullptr || !key.ends_with("Effect")) continue;
            const auto isIt = [&](const assets::Effect& effect) {
                return base::equalsIgnoringCase(effect.name, **name);
            };
            if (std::ranges::none_of(guns.effects, isIt)) (*name)->erase(0, (*name)->find(':') + 1);
        }
    }
}

// Modern Warfare 2 has a model for each camouflage of a gun, and borrowing has copied the meshes of each.
void shareEqualMeshes(std::vector<assets::Model>& models) {
    std::map<std::string_view, decltype(assets::ModelSurface::vertices)> vertices;
    std::map<std::string_view, decltype(assets::ModelSurface::indices)> indices;
    const auto share = [](auto& seen, auto& bulk) {
        bulk = seen.try_emplace(base::asText(bulk.bytes()), bulk).first->second;
    };
    for (assets::Model& model : models) {
        for (assets::ModelLod& lod : model.lods) {
            for (assets::ModelSurface& surface : lod.surfaces) {
                share(vertices, surface.vertices);
                share(indices, surface.indices);
            }
        }
    }
}

// Black Ops names its file for two attachments by their places on the gun: ak47_reflex_extclip_mp.
std::optional<FoundFile> readGunFile(const std::string& name, const FileSystem& files) {
    const auto read = [&](const std::string& file) {
        const auto path = VirtualPath::parse("weapons/mp/" + file);
        return path ? files.read(*path) : std::nullopt;
    };
    std::optional<FoundFile> file = read(name);
    const std::vector<std::string_view> words = base::split(name, '_');
    if (file || words.size() != 4 || words[1] >= words[2]) return file;
    return read(fmt::format("{}_{}_{}_{}", words[0], words[2], words[1], words[3]));
}

assets::Bundle readGunsOf(const Game& game, std::vector<std::string> names, const OtherGames& games,
                          base::Jobs& jobs) {
    const OtherInstall& install = games.install(game);
    std::vector<assets::Bundle> zones = readArmoury(install, jobs);
    std::vector<assets::Weapon> guns;
    const size_t askedCount = names.size();
    for (size_t index = 0; index < names.size(); ++index) {
        std::optional<assets::Weapon> gun = findOtherGun(names[index], games.files(game), zones);
        if (!gun && index < askedCount)
            base::fail("{}:{}: no such weapon in {}", namespaceOf(game), names[index], install.root.string());
        if (!gun) continue;
        const std::string alternate = base::toLower(gun->altWeapon);
        if (index < askedCount && !alternate.empty() && std::ranges::count(names, alternate) == 0)
            names.push_back(alternate);
        guns.push_back(std::move(*gun));
    }
    return takeGuns(game, std::move(guns), zones);
}

}  // namespace

std::vector<base::Path> findArmoury(const OtherInstall& install) {
    std::vector<base::Path> zones;
    for (const base::Path& folder : install.zoneFolders) {
        for (const base::Path& file : listFolder(folder)) {
            const std::string stem = base::toLower(file.stem().string());
            const auto endsIt = [&](std::string_view shared) { return stem.ends_with(shared); };
            if (hasExtension(file, ".ff") && std::ranges::any_of(sharedZones, endsIt)) zones.push_back(file);
        }
    }
    return zones;
}

std::vector<assets::Bundle> readArmoury(const OtherInstall& install, base::Jobs& jobs) {
    const std::vector<base::Path> zones = findArmoury(install);
    std::vector<assets::Bundle> bundles(zones.size());
    const auto leaveOut = [](const formats::ZoneError& fault) { base::logDebug("{}", fault.what()); };
    jobs.forEach(zones.size(), [&](size_t index) {
        bundles[index] = formats::readAnyZone(zones[index], {.onFault = leaveOut}).bundle;
    });
    return bundles;
}

std::optional<assets::Weapon> findOtherGun(const std::string& name, const FileSystem& files,
                                           std::span<const assets::Bundle> zones) {
    if (const auto file = readGunFile(name, files))
        return formats::readLaterWeaponFile(base::asText(file->bytes.bytes()), name, file->sourceName);
    for (const assets::Bundle& zone : zones) {
        for (const assets::Weapon& weapon : zone.weapons) {
            if (base::equalsIgnoringCase(weapon.name, name)) return weapon;
        }
    }
    return std::nullopt;
}

assets::Bundle takeGuns(const Game& game, std::vector<assets::Weapon> guns, std::span<assets::Bundle> zones,
                        assets::Bundle more) {
    assets::Bundle taken = std::move(more);
    taken.weapons = std::move(guns);
    for (assets::Weapon& gun : taken.weapons) {
        nameCamouflages(game, gun);
        // CoD4's aimed poses, and so presumably Modern Warfare 2's, put the eyepiece over the view.
        gun.sights.staysUnderLens = game.id == "waw" || game.id == "blackops";
    }
    borrowParts(zones, taken);
    if (adoptNoteSounds(taken, zones)) borrowParts(zones, taken);
    shareEqualMeshes(taken.models);
    paintCamouflages(zones, taken);
    unpackSounds(taken);
    moveIntoNamespace(namespaceOf(game), taken);
    nameOwnEffects(taken);
    return taken;
}

std::vector<assets::Bundle> readOtherGuns(const OtherGames& games, std::string_view list, base::Jobs& jobs) {
    std::array<std::vector<std::string>, knownGames.size()> names;
    for (const std::string_view text : base::split(list, ',')) {
        const auto gun = OtherName::ofAsset(base::trim(text));
        if (!gun) base::fail("'{}' is no gun of another game: expected t4:NAME, t5:NAME or iw4:NAME", text);
        names.at(gun->game - knownGames.data()).push_back(gun->name);
    }
    std::vector<assets::Bundle> bundles;
    for (size_t game = 0; game < names.size(); ++game) {
        if (!names[game].empty()) bundles.push_back(readGunsOf(knownGames[game], names[game], games, jobs));
    }
    return bundles;
}

}  // namespace oiw::install
