#include "install/file_system.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <tuple>
#include <unordered_map>

#include "base/log.h"
#include "base/text.h"
#include "formats/iwd.h"
#include "install/disk.h"

namespace oiw::install {
namespace {

// A folder's own files. Each subfolder is listed once, when first looked into, so that a map in a
// crowded downloads folder costs nothing and a thousand misses cost no more than one.
class LooseFiles {
public:
    explicit LooseFiles(base::Path root) : root_{std::move(root)} {}

    std::optional<base::Path> find(const VirtualPath& path) {
        auto found = findEntry(path);
        return found && isFile(*found) ? found : std::nullopt;
    }

    std::vector<std::string> namesIn(const VirtualPath& folder) {
        std::vector<std::string> names;
        const auto found = findEntry(folder);
        if (!found) return names;
        for (const base::Path& entry : listFolder(*found)) {
            if (isFile(entry))
                names.push_back(folder.text() + '/' + base::toLower(entry.filename().string()));
        }
        return names;
    }

private:
    using Listing = std::unordered_map<std::string, base::Path>;  // by lower-case name

    std::optional<base::Path> findEntry(const VirtualPath& path) {
        const std::lock_guard lock{mutex_};
        base::Path found = root_;
        for (const std::string_view part : base::split(path.text(), '/')) {
            const Listing& entries = listing(found);
            const auto entry = entries.find(std::string{part});
            if (entry == entries.end()) return std::nullopt;
            found = entry->second;
        }
        return found;
    }

    const Listing& listing(const base::Path& folder) {
        const auto [known, isNew] = listings_.try_emplace(folder.string());
        if (isNew) {
            for (const base::Path& entry : listFolder(folder))
                known->second.emplace(base::toLower(entry.filename().string()), entry);
        }
        return known->second;
    }

    base::Path root_;
    std::mutex mutex_;
    std::unordered_map<std::string, Listing> listings_;
};

constexpr std::string_view localizedPrefix = "localized_";

bool archiveCounts(std::string_view lowerName, const Mount& mount) {
    if (lowerName.starts_with(localizedPrefix))
        return lowerName.substr(localizedPrefix.size()).starts_with(base::toLower(mount.language) + '_');
    return !mount.stockArchivesOnly || lowerName.starts_with("iw_");
}

}  // namespace

// Either an archive or loose files.
struct FileSystem::Layer {
    MountId mount{};
    assets::Family family = assets::Family::Game;
    bool isLocalized = false;
    std::unique_ptr<formats::Iwd> archive;
    std::unique_ptr<LooseFiles> loose;

    auto rank() const { return std::tuple{family, !isLocalized}; }
};

FileSystem::FileSystem() = default;
FileSystem::~FileSystem() = default;

void FileSystem::addLayer(std::unique_ptr<Layer> layer) {
    const auto beaten = std::find_if(layers_.begin(), layers_.end(),
                                     [&](const auto& old) { return old->rank() <= layer->rank(); });
    layers_.insert(beaten, std::move(layer));
}

MountId FileSystem::mount(const Mount& mount) {
    const MountId id{mountCount_++};
    const auto folder = findIgnoringCase(mount.folder);
    if (!folder) return id;

    // From loser to winner: loose files, then the archives in alphabetical order.
    addLayer(std::make_unique<Layer>(
        Layer{.mount = id, .family = mount.family, .loose = std::make_unique<LooseFiles>(*folder)}));
    for (const base::Path& entry : listFolder(*folder)) {
        const std::string name = base::toLower(entry.filename().string());
        if (!hasExtension(entry, ".iwd") || !archiveCounts(name, mount) || !isFile(entry)) continue;
        try {
            addLayer(std::make_unique<Layer>(Layer{.mount = id,
                                                   .family = mount.family,
                                                   .isLocalized = name.starts_with(localizedPrefix),
                                                   .archive = std::make_unique<formats::Iwd>(entry)}));
        } catch (const base::Error& error) {
            if (mount.warnsOfDamage) base::logWarning("{}; going on without it", error.what());
        }
    }
    return id;
}

void FileSystem::unmount(MountId mount) {
    std::erase_if(layers_, [&](const auto& layer) { return layer->mount == mount; });
}

bool FileSystem::contains(const VirtualPath& path) const {
    return std::any_of(layers_.begin(), layers_.end(), [&](const auto& layer) {
        return layer->archive ? layer->archive->contains(path.text()) : layer->loose->find(path).has_value();
    });
}

std::vector<VirtualPath> FileSystem::list(const VirtualPath& folder) const {
    const std::string prefix = folder.text() + '/';
    std::set<std::string> names;
    for (const auto& layer : layers_) {
        for (std::string& name : layer->archive ? layer->archive->names() : layer->loose->namesIn(folder)) {
            if (name.starts_with(prefix) && name.find('/', prefix.size()) == std::string::npos)
                names.insert(std::move(name));
        }
    }
    std::vector<VirtualPath> paths;
    for (const std::string& name : names) {
        if (auto path = VirtualPath::parse(name)) paths.push_back(std::move(*path));
    }
    return paths;
}

std::optional<FoundFile> FileSystem::read(const VirtualPath& path) const {
    for (const auto& layer : layers_) {
        if (layer->loose) {
            if (const auto file = layer->loose->find(path))
                return FoundFile{base::readFile(*file), file->string()};
        } else if (auto bytes = layer->archive->read(path.text())) {
            return FoundFile{std::move(*bytes),
                             fmt::format("{}: {}", layer->archive->sourceName(), path.text())};
        }
    }
    return std::nullopt;
}

}  // namespace oiw::install
