#include "server/online/manifest.h"

#include <algorithm>

#include "base/log.h"
#include "base/text.h"
#include "install/content.h"
#include "install/disk.h"
#include "install/stock_maps.h"
#include "install/zone_plan.h"

namespace oiw::server {
namespace {

namespace fs = std::filesystem;

std::string lowerName(const base::Path& path) {
    return base::toLower(path.filename().string());
}

base::Path wholePath(const base::Path& path) {
    std::error_code error;
    return (fs::absolute(path, error) / "").lexically_normal().parent_path();
}

void gatherFiles(const base::Path& folder, int depth, std::vector<base::Path>& files) {
    for (const base::Path& entry : install::listFolder(folder)) {
        if (files.size() > 16 * net::maxSharedFiles) return;
        if (install::isFile(entry)) files.push_back(entry);
        if (depth > 0 && install::isFolder(entry)) gatherFiles(entry, depth - 1, files);
    }
}

bool hasRetailName(const std::string& name) {
    if (name.ends_with(".iwd"))
        return name.starts_with("iw_") ||
               (name.starts_with("localized_") && name.find("_iw") != std::string::npos);
    std::string_view stem = std::string_view{name}.substr(0, name.rfind('.'));
    if (stem.ends_with("_load")) stem.remove_suffix(5);
    const bool isZone = name.ends_with(".ff") || name.ends_with(".d3dbsp");
    return isZone && (stem == install::menuZone.name || std::ranges::count(install::stockMaps, stem) > 0 ||
                      std::ranges::count(install::bootZones, stem, &install::RankedZone::name) > 0);
}

}  // namespace

bool isRetailFile(const base::Path& file) {
    std::error_code error;
    const base::Path real = fs::weakly_canonical(file, error);
    if (error || hasRetailName(lowerName(file)) || hasRetailName(lowerName(real))) return true;
    for (base::Path step = real.parent_path(); step.has_relative_path(); step = step.parent_path()) {
        const std::string name = lowerName(step);
        const auto isBeside = [&](const char* other) {
            return install::findIgnoringCase(step.parent_path() / other);
        };
        // ModWarfare comes with the game's patches.
        if ((name == "zone" && isBeside("main")) || (name == "main" && isBeside("zone")) ||
            name == "modwarfare")
            return true;
    }
    return install::hasExtension(file, ".ff") && base::asText(base::readFileStart(file, 8)) == "IWff0100";
}

Shipment Packer::pack(std::string name, const base::Path& folder, const std::vector<base::Path>& files) {
    std::map<net::SharedPath, base::Path> chosen;
    for (const base::Path& file : files) {
        const auto path = net::SharedPath::parse(file.lexically_relative(folder).generic_string());
        // CoD4's admins mark what is for the server alone in this way.
        if (path && path->text().find("_svr_") == std::string::npos && !isRetailFile(file))
            chosen.emplace(*path, file);
    }
    Shipment shipment{{net::isContentName(name) ? std::move(name) : "custom"}};
    for (const auto& [path, file] : chosen) {
        std::error_code error;
        const auto changed = fs::last_write_time(file, error);
        const auto bytes = static_cast<int64_t>(fs::file_size(file, error));
        if (error) base::fail("{}: cannot read: {}", file.string(), error.message());
        if (chosen.size() > net::maxSharedFiles || shipment.parcel.bytes() + bytes > net::maxSharedBytes)
            base::fail("{}: more than {} files or 2 GiB", folder.string(), net::maxSharedFiles);
        Hashed& known = hashes_[file];
        if (known.changed != changed || known.bytes != bytes)
            known = {changed, bytes, net::digestOfFile(file)};
        shipment.parcel.files.push_back(
            {path, file.lexically_relative(folder).generic_string(), bytes, known.digest});
        shipment.sources.push_back(file);
    }
    return shipment;
}

Shipment Packer::packMap(const base::Path& file) {
    const base::Path folder = wholePath(file).parent_path();
    const std::string stem = base::toLower(file.stem().string());
    const bool hasOwnFolder = lowerName(folder) == stem;
    std::vector<base::Path> files;
    if (!isRetailFile(file)) gatherFiles(folder, hasOwnFolder ? 7 : 0, files);
    std::erase_if(files, [&](const base::Path& other) {
        const std::string name = lowerName(other);
        const bool isZone = name.ends_with(".ff") || name.ends_with(".d3dbsp");
        return name != lowerName(file) && name != stem + "_load.ff" && name != stem + ".iwd" &&
               (isZone || !hasOwnFolder);
    });
    return pack(stem, folder, files);
}

Shipment Packer::packMod(const base::Path& folder) {
    std::vector<base::Path> files;
    gatherFiles(wholePath(folder), 7, files);
    std::erase_if(files, [](const base::Path& file) {
        return install::hasExtension(file, ".d3dbsp") ||
               (install::hasExtension(file, ".ff") && lowerName(file) != "mod.ff");
    });
    return pack(lowerName(wholePath(folder)), wholePath(folder), files);
}

std::array<Shipment, 2> Packer::packMatch(const install::Content& content, std::string_view askedMap) {
    const auto attempt = [](const std::string& name, auto packIt) {
        try {
            return packIt();
        } catch (const base::Error& error) {
            base::logWarning("{}; players cannot download it", error.what());
            return Shipment{{net::isContentName(name) ? name : "custom"}};
        }
    };
    const std::string& mapName = content.mapName();
    const auto& file = content.customMapFile();
    const auto& mod = content.modFolder();
    Shipment map = attempt(mapName, [&] {
        if (file && std::ranges::count(install::stockMaps, mapName) == 0) return packMap(*file);
        const std::string asked = base::toLower(askedMap);
        return Shipment{{!file && net::isContentName(asked) ? asked
                         : net::isContentName(mapName)      ? mapName
                                                            : "custom"}};
    });
    return {std::move(map), mod ? attempt(lowerName(*mod), [&] { return packMod(*mod); }) : Shipment{}};
}

}  // namespace oiw::server
