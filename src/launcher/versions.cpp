#include "launcher/versions.h"

#include <algorithm>

#include "install/disk.h"
#include "launcher/archive.h"
#include "launcher/system.h"

namespace oiw::launcher {
namespace {

constexpr size_t largestUnpacked = size_t{2} << 30;
constexpr size_t versionsKept = 2;
constexpr const char* draftName = "unfinished";

void unpack(base::ByteSpan zip, const base::Path& folder) {
    using std::filesystem::perms;
    std::filesystem::create_directories(folder);
    readArchive(zip, largestUnpacked, [&](const ArchivedFile& file) {
        const base::Path path = folder / file.path;
        base::writeFile(path, file.bytes);
        if (file.isExecutable)
            std::filesystem::permissions(path, perms::owner_exec | perms::group_exec | perms::others_exec,
                                         std::filesystem::perm_options::add);
    });
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) flushToDisk(entry.path());
    flushToDisk(folder);
}

// It loses its name first, so that half of it is never taken for a version.
void removeVersion(const base::Path& store, const Version& version) {
    std::error_code ignored;
    std::filesystem::rename(store / versionText(version), store / draftName, ignored);
    removeLeftovers(store);
}

}  // namespace

base::Path gameProgramIn(const base::Path& folder) {
    return folder / "bin" / (base::isWindows ? "openiw3.exe" : "openiw3");
}

std::vector<InstalledGame> listVersions(const base::Path& store) {
    std::vector<InstalledGame> games;
    for (const base::Path& folder : install::listFolder(store)) {
        const auto version = parseVersion(folder.filename().string());
        if (version && install::isFile(gameProgramIn(folder)))
            games.push_back({*version, gameProgramIn(folder)});
    }
    std::ranges::sort(games, std::ranges::greater{}, &InstalledGame::version);
    return games;
}

void addVersion(const base::Path& store, const Version& version, base::ByteSpan zip) {
    removeLeftovers(store);
    removeVersion(store, version);  // a folder that has lost its game may hold the name
    const base::Path draft = store / draftName;
    try {
        unpack(zip, draft);
        if (!succeeds({gameProgramIn(draft).string(), "--version"}))
            base::fail("version {} does not run on this system", versionText(version));
        std::filesystem::rename(draft, store / versionText(version));
    } catch (const std::exception&) {
        removeLeftovers(store);
        throw;
    }
    flushToDisk(store);
    const auto games = listVersions(store);
    for (size_t index = versionsKept; index < games.size(); ++index)
        removeVersion(store, games[index].version);
}

void removeLeftovers(const base::Path& store) {
    std::error_code ignored;
    std::filesystem::remove_all(store / draftName, ignored);
}

}  // namespace oiw::launcher
