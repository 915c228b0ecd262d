#include "learn/demo_shelf.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/log.h"
#include "base/random.h"
#include "install/disk.h"
#include "learn/play_files.h"

namespace oiw::learn {
namespace {

struct ShelvedFile {
    base::Path path;
    std::filesystem::file_time_type time;
    uintmax_t bytes = 0;
    base::Path cached;
    std::optional<Study> study;
};

std::vector<ShelvedFile> listShelf(const ShelfRequest& request, const base::Path& cache) {
    constexpr size_t mostFiles = 500;
    std::vector<ShelvedFile> files;
    for (const base::Path& folder : request.folders) {
        for (const base::Path& path : playFilesIn(folder)) {
            std::error_code error;
            ShelvedFile file{path, std::filesystem::last_write_time(path, error),
                             std::filesystem::file_size(path, error)};
            uint64_t key =
                base::Random{file.bytes}.next() ^ static_cast<uint64_t>(file.time.time_since_epoch().count());
            for (const char letter : path.string())
                key = base::Random{key ^ static_cast<uint8_t>(letter)}.next();
            file.cached = cache / fmt::format("{:016x}.study", key);
            if (!error) files.push_back(std::move(file));
        }
    }
    std::ranges::stable_sort(files, std::greater{}, &ShelvedFile::time);
    files.resize(std::min(files.size(), mostFiles));
    return files;
}

void readCachedStudy(ShelvedFile& file) {
    if (!install::isFile(file.cached)) return;
    try {
        file.study = readStudy(base::readFile(file.cached).bytes(), file.cached.string());
    } catch (const base::Error& error) {
        base::logDebug("{}", error.what());
    }
}

void studyAnew(ShelvedFile& file) {
    constexpr size_t mostBytes = size_t{64} << 20;
    Study& study = file.study.emplace();
    try {
        study = studyOf(readPlays(base::readFileStart(file.path, std::min<uintmax_t>(file.bytes, mostBytes)),
                                  file.path.string()));
    } catch (const base::Error& error) {
        base::logWarning("{}; the bots learn nothing from it", error.what());
    }
    try {
        base::writeFile(file.cached, writeStudy(study));
    } catch (const base::Error& error) {
        base::logWarning("{}; the demo will be read again next time", error.what());
    }
}

void dropStaleStudies(const base::Path& cache, std::span<const ShelvedFile> files) {
    std::set<base::Path> wanted;
    for (const ShelvedFile& file : files) wanted.insert(file.cached);
    for (const base::Path& path : install::listFolder(cache)) {
        std::error_code error;
        if (install::hasExtension(path, ".study") && !wanted.contains(path))
            std::filesystem::remove(path, error);
    }
}

template <typename Item>
void appendItems(std::vector<Item>& whole, const std::vector<Item>& part) {
    whole.insert(whole.end(), part.begin(), part.end());
}

}  // namespace

std::vector<base::Path> demoFolders(const std::optional<base::Path>& install) {
    std::vector<base::Path> folders;
    install::addDistinctFolder(folders, base::settingsFolder() / "demos");
    if (!install) return folders;
    install::addDistinctFolder(folders, *install / "main" / "demos");
    if (const auto mods = install::findIgnoringCase(*install / "mods")) {
        for (const base::Path& mod : install::listFolder(*mods))
            install::addDistinctFolder(folders, mod / "demos");
    }
    return folders;
}

Shelf studyShelf(const ShelfRequest& request, base::Jobs& jobs) {
    constexpr size_t enoughClips = 32768;
    const base::Path cache = request.cacheFolder / "demos";
    std::vector<ShelvedFile> files = listShelf(request, cache);
    const auto dropOtherMaps = [&](ShelvedFile& file) {
        if (request.map && file.study)
            std::erase_if(file.study->maps, [&](const auto& map) { return map.first != *request.map; });
    };
    jobs.forEach(files.size(), [&](size_t index) {
        readCachedStudy(files[index]);
        dropOtherMaps(files[index]);
    });

    std::vector<ShelvedFile*> fresh;
    uintmax_t bytes = 0;
    for (ShelvedFile& file : files) {
        if (file.study || (!fresh.empty() && bytes + file.bytes > request.freshBytes)) continue;
        fresh.push_back(&file);
        bytes += file.bytes;
    }
    jobs.forEach(fresh.size(), [&](size_t index) {
        studyAnew(*fresh[index]);
        dropOtherMaps(*fresh[index]);
    });
    if (!fresh.empty()) dropStaleStudies(cache, files);

    Shelf shelf;
    for (const ShelvedFile& file : files) {
        ++(file.study ? shelf.studied : shelf.waiting);
        if (!file.study) continue;
        if (shelf.study.clips.size() < enoughClips) appendItems(shelf.study.clips, file.study->clips);
        for (const auto& [name, map] : file.study->maps) {
            appendItems(shelf.study.maps[name].stops, map.stops);
            appendItems(shelf.study.maps[name].passages, map.passages);
        }
    }
    return shelf;
}

}  // namespace oiw::learn
