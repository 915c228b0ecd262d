#include "install/other_guns.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"
#include "formats/sound/sound.h"
#include "formats/sound/wma.h"
#include "formats/text/weapon_file.h"
#include "formats/zone/any_zone.h"
#include "install/borrowing.h"
#include "install/disk.h"

namespace oiw::install {
namespace {

// The shared zones and their localized twins, such as localized_common_mp and en_common_mp.
std::vector<assets::Bundle> readArmoury(const OtherInstall& install, base::Jobs& jobs) {
    std::vector<base::Path> zones;
    for (const base::Path& folder : install.zoneFolders) {
        for (const base::Path& file : listFolder(folder)) {
            const std::string stem = base::toLower(file.stem().string());
            const auto endsIt = [&](std::string_view shared) { return stem.ends_with(shared); };
            if (hasExtension(file, ".ff") && std::ranges::any_of(sharedZones, endsIt)) zones.push_back(file);
        }
    }
    std::vector<assets::Bundle> bundles(zones.size());
    const auto leaveOut = [](const formats::ZoneError& fault) { base::logDebug("{}", fault.what()); };
    jobs.forEach(zones.size(), [&](size_t index) {
        bundles[index] = formats::readAnyZone(zones[index], {.onFault = leaveOut}).bundle;
    });
    return bundles;
}

// A text file wins over a zone.
std::optional<assets::Weapon> findOtherGun(const std::string& name, const FileSystem& files,
                                           std::span<const assets::Bundle> zones) {
    const auto path = VirtualPath::parse("weapons/mp/" + name);
    if (const auto file = path ? files.read(*path) : std::nullopt)
        return formats::readWeaponFile(base::asText(file->bytes.bytes()), name, file->sourceName);
    for (const assets::Bundle& zone : zones) {
        for (const assets::Weapon& weapon : zone.weapons) {
            if (base::equalsIgnoringCase(weapon.name, name)) return weapon;
        }
    }
    return std::nullopt;
}

// The mixer reads no xWMA, and streams only from CoD4's files.
void keepPlayableSounds(assets::Bundle& guns) {
    for (assets::LoadedSound& sound : guns.loadedSounds) {
        if (sound.encoding != formats::wavWma) continue;
        try {
            sound = formats::readWav(base::Bytes{formats::writeWav(formats::decodeWma(sound))}, sound.name);
        } catch (const base::Error& error) {
            base::logInfo("{}; going on without it", error.what());
        }
    }
    std::erase_if(guns.loadedSounds,
                  [](const assets::LoadedSound& sound) { return sound.encoding == formats::wavWma; });
    for (assets::SoundAlias& alias : guns.sounds)
        std::erase_if(alias.variants, [](const assets::SoundVariant& variant) { return variant.streamed; });
    std::erase_if(guns.sounds, [](const assets::SoundAlias& alias) { return alias.variants.empty(); });
}

assets::Bundle readGunsOf(const Game& game, std::vector<std::string> names, const OtherGames& games,
                          base::Jobs& jobs) {
    const OtherInstall& install = games.install(game);
    std::vector<assets::Bundle> zones = readArmoury(install, jobs);
    assets::Bundle guns;
    const size_t askedCount = names.size();
    for (size_t index = 0; index < names.size(); ++index) {
        std::optional<assets::Weapon> gun = findOtherGun(names[index], games.files(game), zones);
        if (!gun && index < askedCount)
            base::fail("{}:{}: no such weapon in {}", namespaceOf(game), names[index], install.root.string());
        if (!gun) continue;
        const std::string alternate = base::toLower(gun->altWeapon);
        if (index < askedCount && !alternate.empty() && std::ranges::count(names, alternate) == 0)
            names.push_back(alternate);
        guns.weapons.push_back(std::move(*gun));
    }
    borrowParts(zones, guns);
    keepPlayableSounds(guns);
    moveIntoNamespace(namespaceOf(game), guns);
    return guns;
}

}  // namespace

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
