#include "extract/extract.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "extract/gltf.h"
#include "extract/model_animations.h"
#include "extract/picture.h"
#include "extract/tables.h"
#include "extract/worklist.h"
#include "formats/entities.h"
#include "formats/iwd.h"
#include "formats/iwi.h"
#include "formats/menu/menu_writer.h"
#include "formats/sound/bank_file.h"
#include "formats/sound/sound.h"
#include "formats/text/csv.h"
#include "formats/text/weapon_file.h"
#include "formats/zone/any_zone.h"
#include "install/disk.h"
#include "install/file_system.h"
#include "install/game_folder.h"

namespace oiw::extract {
namespace {

std::string withExtension(const std::string& name, std::string_view extension) {
    return base::toLower(name).ends_with(extension) ? name : name + std::string{extension};
}

// A zone has its images beside it and, if it lies in an install, in main.
void mountFilesOf(const base::Path& zone, install::FileSystem& files) {
    std::error_code error;
    const base::Path folder = std::filesystem::absolute(zone, error).lexically_normal().parent_path();
    const std::string shelf = base::toLower(folder.parent_path().filename().string());
    if (shelf == "zone" || shelf == "mods" || shelf == "usermaps") {
        const base::Path root = folder.parent_path().parent_path();
        files.mount({.folder = root / "main",
                     .language = shelf == "zone"
                                     ? folder.filename().string()
                                     : install::openGameFolder(root, assets::Family::Game).language,
                     .stockArchivesOnly = true});
    }
    files.mount({.folder = folder});
}

// Returns the files by the images' lower-case names.
std::map<std::string, std::string> addImages(const assets::Bundle& bundle, const install::FileSystem& files,
                                             Worklist& work, Outcome& outcome) {
    std::map<std::string, std::string> written;
    for (const assets::Image& image : bundle.images) {
        const auto stored = install::VirtualPath::parse(fmt::format("images/{}.iwi", image.name));
        if (!image.pixels && !(stored && files.contains(*stored))) {
            ++outcome.absentImages;
            continue;
        }
        written[base::toLower(image.name)] = work.add(
            fmt::format("images/{}.png", image.name), [&image, &files, stored](const base::Path& path) {
                if (image.pixels) {
                    writePicture(*image.pixels, path);
                } else if (const auto file = files.read(*stored)) {
                    writePicture(formats::readIwi(file->bytes, file->sourceName), path);
                }
            });
    }
    return written;
}

void addModel(const std::string& name, assets::Model model, std::vector<const assets::Animation*> animations,
              const MaterialImages& colourFiles, const base::Path& folder, Worklist& work) {
    work.add(name, [&, model = std::move(model), animations = std::move(animations)](const base::Path& path) {
        MaterialImages images;
        for (size_t surface = 0; !model.lods.empty() && surface < model.lods[0].surfaces.size(); ++surface) {
            const std::string& material = model.lods[0].surfaces[surface].material;
            if (const auto file = colourFiles.find(material); file != colourFiles.end())
                images[material] =
                    (folder / file->second).lexically_relative(path.parent_path()).generic_string();
        }
        base::writeFile(path, writeGlb(model, animations, images));
    });
}

void addModels(const assets::Bundle& bundle, const MaterialImages& colourFiles, const base::Path& folder,
               Worklist& work) {
    const auto animations = animationsOfModels(bundle);
    std::set<const assets::Animation*> used;
    for (size_t index = 0; index < bundle.models.size(); ++index) {
        used.insert(animations[index].begin(), animations[index].end());
        addModel(fmt::format("xmodel/{}.glb", bundle.models[index].name), bundle.models[index],
                 animations[index], colourFiles, folder, work);
    }
    for (const assets::Animation& animation : bundle.animations) {
        if (!used.contains(&animation))
            addModel(fmt::format("xanim/{}.glb", animation.name), bareBonesOf(animation), {&animation},
                     colourFiles, folder, work);
    }
}

// A linker adds a file with the zone's bare name, which a folder may have too. Such files come last, and so
// give way.
void addRawFiles(const assets::Bundle& bundle, bool withBareNames, Worklist& work) {
    for (const assets::RawFile& file : bundle.rawFiles) {
        if ((file.name.find_first_of("./\\") == std::string::npos) != withBareNames) continue;
        work.add(file.name, [&](const base::Path& path) { base::writeFile(path, file.content.bytes()); });
    }
}

void addTexts(const assets::Bundle& bundle, Worklist& work) {
    addRawFiles(bundle, false, work);
    for (const assets::StringTable& table : bundle.stringTables)
        work.addText(withExtension(table.name, ".csv"), [&] { return formats::writeCsv(table); });
    for (const assets::Weapon& weapon : bundle.weapons)
        work.addText("weapons/mp/" + weapon.name, [&] { return formats::writeWeaponFile(weapon); });
    for (const assets::MapEntities& map : bundle.mapEntities)
        work.addText(map.name + ".ents", [&] { return formats::writeEntities(map.entities); });
    for (const assets::Menu& menu : bundle.menus)
        work.addText(fmt::format("menus/{}.menu", menu.name), [&] { return formats::writeMenuSource(menu); });
    for (const assets::Font& font : bundle.fonts)
        work.addText(font.name + ".csv", [&] { return formats::writeCsv(tableOfFont(font)); });
    if (!bundle.sounds.empty())
        work.addText("soundaliases/aliases.csv",
                     [&] { return formats::writeCsv(tableOfAliases(bundle.sounds)); });
    if (!bundle.materials.empty())
        work.addText("materials.csv", [&] { return formats::writeCsv(tableOfMaterials(bundle.materials)); });
    if (bundle.localizedStrings.empty()) return;
    work.addText("localizedstrings.csv", [&] {
        assets::StringTable table;
        for (const auto& [name, text] : bundle.localizedStrings) table.rows.push_back({name, text});
        return formats::writeCsv(table);
    });
}

// Streamed ones, such as music, come from the archives.
void addSounds(const assets::Bundle& bundle, const install::FileSystem& files, Worklist& work) {
    for (const assets::LoadedSound& sound : bundle.loadedSounds) {
        work.add(withExtension("sound/" + sound.name, ".wav"), [&](const base::Path& path) {
            base::writeFile(path, formats::writeWav(formats::decodeInstalledSound(sound)));
        });
    }
    std::set<std::string> taken;
    for (const assets::SoundAlias& alias : bundle.sounds) {
        for (const assets::SoundVariant& variant : alias.variants) {
            const auto stored =
                variant.streamed ? install::VirtualPath::parse("sound/" + variant.file) : std::nullopt;
            if (!stored || !files.contains(*stored) || !taken.emplace(stored->text()).second) continue;
            work.add(std::string{stored->text()}, [&files, stored](const base::Path& path) {
                if (const auto file = files.read(*stored))
                    base::writeFile(path, formats::asPlayableFile(file->bytes, file->sourceName).bytes());
            });
        }
    }
}

Outcome extractZone(const Request& request, base::Jobs& jobs) {
    Outcome outcome;
    const auto leaveOut = [&](const formats::ZoneError& fault) {
        outcome.failures.emplace_back(fault.what());
    };
    const assets::Bundle bundle = formats::readAnyZone(request.source, {request.onAsset, leaveOut}).bundle;
    install::FileSystem files;
    mountFilesOf(request.source, files);

    Worklist work{request.folder};
    addTexts(bundle, work);
    const std::map<std::string, std::string> imageFiles = addImages(bundle, files, work, outcome);
    MaterialImages colourFiles;
    for (const assets::Material& material : bundle.materials) {
        if (const auto file = imageFiles.find(base::toLower(material.colourMap.image));
            file != imageFiles.end())
            colourFiles[material.name] = file->second;
    }
    addModels(bundle, colourFiles, request.folder, work);
    addSounds(bundle, files, work);
    addRawFiles(bundle, true, work);
    work.run(request.progress, jobs, outcome);
    return outcome;
}

Outcome extractArchive(const Request& request, base::Jobs& jobs) {
    const formats::Iwd archive{request.source};
    Worklist work{request.folder};
    for (const std::string& name : archive.names()) {
        const auto read = [&archive, name] { return archive.read(name).value_or(base::Bytes{}); };
        work.add(name, [read, name](const base::Path& path) {
            const base::Bytes bytes = read();
            base::writeFile(path, bytes.bytes());
            // It stays as it is if it cannot be decoded.
            if (name.ends_with(".wav") && formats::findUnplayable(bytes, name))
                base::writeFile(path, formats::asPlayableFile(bytes, name).bytes());
        });
        if (!name.ends_with(".iwi")) continue;
        work.add(name.substr(0, name.rfind('.')) + ".png", [&archive, read, name](const base::Path& path) {
            writePicture(formats::readIwi(read(), fmt::format("{}: {}", archive.sourceName(), name)), path);
        });
    }
    Outcome outcome;
    work.run(request.progress, jobs, outcome);
    return outcome;
}

}  // namespace

Outcome extract(const Request& request, base::Jobs& jobs) {
    if (request.folder.empty() || install::isFile(request.folder))
        base::fail("'{}' is not a folder", request.folder.string());
    const bool isArchive =
        install::hasExtension(request.source, ".iwd") || install::hasExtension(request.source, ".zip");
    return isArchive ? extractArchive(request, jobs) : extractZone(request, jobs);
}

}  // namespace oiw::extract
