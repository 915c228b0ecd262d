#include "doctor/file_checks.h"

#include <algorithm>
#include <map>

#include "anim/player_script.h"
#include "base/text.h"
#include "formats/iwd.h"
#include "formats/iwi.h"
#include "formats/sound/bank_file.h"
#include "formats/sound/sound.h"
#include "formats/sound/wma.h"
#include "formats/text/arena.h"
#include "formats/text/config.h"
#include "formats/text/csv.h"
#include "formats/text/rumble.h"
#include "formats/text/weapon_file.h"
#include "formats/zone/any_zone.h"
#include "install/borrowing.h"
#include "install/other_cast.h"
#include "sim/asset_names.h"

namespace oiw::doctor {
namespace {

// Runs a check, whose errors begin with `sourceName`, and counts it.
void tryOut(ExaminedFile& file, Subject subject, Finding place, std::string_view sourceName,
            const std::function<void()>& check) {
    try {
        check();
        file.report.pass(subject);
    } catch (const base::Error& error) {
        place.cause = causeIn(error.what(), sourceName);
        file.fail(subject, std::move(place));
    }
}

void decodeWhole(const assets::Pixels& pixels) {
    for (uint32_t face = 0; face < pixels.faceCount; ++face) assets::decodeRgba(pixels, 0, face);
}

// Does nothing for a file of no format that the engine reads.
void examineText(ExaminedFile& file, const Finding& place, const std::string& name, base::ByteSpan bytes) {
    const std::string_view text = base::asText(bytes);
    const auto read = [&](const std::function<void()>& reader) {
        tryOut(file, Subject::Texts, place, name, reader);
    };
    if (name.starts_with("weapons/mp/") && file.isOfOtherGame) {
        read([&] { formats::readLaterWeaponFile(text, name.substr(name.rfind('/') + 1), name); });
    } else if (name.starts_with("weapons/mp/")) {
        read([&] { formats::readWeaponFile(text, name, name); });
    } else if (name == sim::names::playerScript.name && file.isOfOtherGame) {
        read([&] { anim::parsePlayerScript(text, name); });
    } else if (name.starts_with("rumble/")) {
        read([&] {
            name.ends_with(".rmb") ? void(formats::readRumbleGraph(text, name))
                                   : void(formats::readRumble(text, name));
        });
    } else if (name.ends_with(".cfg")) {
        read([&] { formats::readConfig(text, name); });
    } else if (name.ends_with(".arena")) {
        read([&] { formats::readArenas(text, name); });
    } else if (name.ends_with(".vision")) {
        read([&] { formats::readVision(text, name); });
    } else if (name.ends_with(".shock")) {
        read([&] { formats::readShellShock(text, name); });
    } else if (name.ends_with(".csv")) {
        read([&] { formats::readCsv(text, name); });
    }
}

Finding findingOf(const ExaminedFile& zone, const formats::ZoneError& error) {
    const auto& [kind, name] = error.place.asset;
    return {zone.shownName, kind.empty() ? "" : fmt::format("{},{}", kind, name), error.place.offset,
            error.cause};
}

void keepCast(const assets::Bundle& bundle, ExaminedFile& zone) {
    constexpr std::array<std::string_view, 5> folders{"character", "xmodelalias", "mptype", "mpbody",
                                                      "mphead"};
    for (const assets::Model& model : bundle.models) {
        if (install::isWholeAsset(model)) zone.wearableModels.insert(base::toLower(model.name));
    }
    for (const assets::RawFile& file : bundle.rawFiles) {
        const std::string path = base::toLower(file.name);
        if (zone.isOfOtherGame && std::ranges::count(folders, path.substr(0, path.find('/'))) != 0)
            zone.castScripts[path] = base::asText(file.content.bytes());
    }
}

using Offsets = std::map<std::string, size_t>;  // by asset key

void examineAssets(const assets::Bundle& bundle, const Offsets& offsets, ExaminedFile& zone) {
    const auto placeOf = [&](std::string_view kind, const std::string& name) {
        const auto found = offsets.find(assetKey(kind, name));
        return Finding{zone.shownName, fmt::format("{},{}", kind, name),
                       found == offsets.end() ? std::nullopt : std::optional{found->second}};
    };
    zone.report.pass(Subject::Animations, bundle.animations.size());
    keepCast(bundle, zone);
    for (const assets::Image& image : bundle.images) {
        if (image.pixels) {
            tryOut(zone, Subject::Images, placeOf("image", image.name), image.name,
                   [&] { decodeWhole(*image.pixels); });
        } else if (!image.name.starts_with('$') && !image.name.starts_with('*')) {  // those the engine makes
            zone.neededFiles.insert(fmt::format("images/{}.iwi", image.name));
        }
    }
    for (const assets::LoadedSound& sound : bundle.loadedSounds) {
        const bool isWma = zone.isOfOtherGame && sound.encoding == formats::wavWma;
        if (isWma && !formats::canDecodeWma()) continue;
        tryOut(zone, Subject::Sounds, placeOf("loadedsound", sound.name), sound.name,
               [&] { isWma ? formats::decodeWma(sound) : formats::decodeSamples(sound); });
    }
    for (const assets::SoundAlias& alias : bundle.sounds) {
        for (const assets::SoundVariant& variant : alias.variants) {
            if (variant.streamed && !variant.file.empty() && !zone.isOfOtherGame)
                zone.neededFiles.insert("sound/" + variant.file);
        }
    }
    for (const assets::RawFile& file : bundle.rawFiles)
        examineText(zone, placeOf("rawfile", file.name), base::toLower(file.name), file.content.bytes());
}

void examineEntry(const formats::Iwd& archive, const std::string& name, ExaminedFile& file) {
    const Finding place{file.shownName, name};
    std::optional<base::Bytes> bytes;
    tryOut(file, Subject::ArchivedFiles, place, fmt::format("{}: {}", archive.sourceName(), name),
           [&] { bytes = archive.read(name); });
    if (!bytes) return;
    if (name.ends_with(".iwi")) {
        tryOut(file, Subject::Images, place, name, [&] { decodeWhole(formats::readIwi(*bytes, name)); });
    } else if (name.ends_with(".wav") || name.ends_with(".mp3")) {
        tryOut(file, Subject::Sounds, place, name, [&] {
            formats::readSoundFile(file.isOfOtherGame ? formats::asPlayableFile(*bytes, name) : *bytes, name);
        });
    } else {
        examineText(file, place, name, bytes->bytes());
    }
}

}  // namespace

std::string assetKey(std::string_view kind, std::string_view name) {
    return fmt::format("{},{}", kind, base::toLower(name));
}

std::string causeIn(std::string_view message, std::string_view name) {
    const std::string prefix = base::printable(name) + ": ";
    return std::string{message.substr(message.starts_with(prefix) ? prefix.size() : 0)};
}

bool ExaminedFile::isMap() const {
    const auto world = held.lower_bound("gfxworld,");
    return world != held.end() && world->starts_with("gfxworld,");
}

void ExaminedFile::fail(Subject subject, Finding finding) {
    const bool isVital =
        subject == Subject::Zones || subject == Subject::Archives || subject == Subject::ArchivedFiles;
    if (isOfOtherGame && !isVital) {
        report.notes.push_back(std::move(finding));
    } else {
        report.fail(subject, std::move(finding));
    }
}

void examineZone(ExaminedFile& zone) {
    Offsets offsets;
    AssetKeys faulty;
    size_t faults = 0;
    const formats::ZoneHooks hooks{
        .onAsset =
            [&](const formats::ZonePlace& place) {
                offsets[assetKey(place.asset.kind, place.asset.name)] = place.offset;
            },
        .onFault =
            [&](const formats::ZoneError& fault) {
                const auto& [kind, name] = fault.place.asset;
                faulty.insert(assetKey(kind, name));
                faults += kind == "xanim" ? 0 : 1;
                zone.fail(kind == "xanim" ? Subject::Animations : Subject::Assets, findingOf(zone, fault));
            }};
    try {
        const formats::Zone read =
            zone.isOfOtherGame ? formats::readAnyZone(zone.path, hooks) : formats::readZone(zone.path, hooks);
        size_t others = 0;
        for (const auto& [kind, name] : read.listing) {
            if (name.starts_with(',')) {
                zone.referred.insert(assetKey(kind, name.substr(1)));
                continue;
            }
            others += kind == "xanim" ? 0 : 1;
            if (!faulty.contains(assetKey(kind, name))) zone.held.insert(assetKey(kind, name));
        }
        std::error_code ignored;
        zone.report.zones.push_back(
            {zone.shownName, std::filesystem::file_size(zone.path, ignored), read.listing.size()});
        zone.report.pass(Subject::Zones);
        zone.report.pass(Subject::Assets, others - faults);
        zone.wasRead = true;
        examineAssets(read.bundle, offsets, zone);
    } catch (const formats::ZoneError& error) {
        zone.report.fail(Subject::Zones, findingOf(zone, error));
    } catch (const base::Error& error) {
        zone.report.fail(Subject::Zones,
                         {.file = zone.shownName, .cause = causeIn(error.what(), zone.path.string())});
    }
}

void examineArchive(ExaminedFile& archive) {
    tryOut(archive, Subject::Archives, {archive.shownName}, archive.path.string(), [&] {
        const formats::Iwd opened{archive.path};
        for (const std::string& name : opened.names()) examineEntry(opened, name, archive);
        archive.wasRead = true;
    });
}

}  // namespace oiw::doctor
