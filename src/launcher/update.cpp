#include "launcher/update.h"

#include "base/progress.h"
#include "launcher/http.h"
#include "launcher/signature.h"
#include "launcher/system.h"
#include "launcher/versions.h"

namespace oiw::launcher {
namespace {

constexpr size_t largestFeed = size_t{1} << 20;
constexpr size_t largestSignature = 16384;

std::string fetchWithProgress(const Download& download) {
    base::ProgressBar bar;
    return fetch({.url = download.url, .sizeLimit = download.size, .progress = [&](size_t received) {
                      bar(received >> 10, download.size >> 10, "KiB");
                  }});
}

}  // namespace

void update(const Channel& channel, const base::Path& store, const std::optional<Version>& newest) {
    // With no game to start, there is no hurry.
    const long timeLimitMs = newest ? channel.feedTimeLimitMs : 0;
    const Release release = parseFeed(fetch({channel.feed, largestFeed, timeLimitMs}), channel.platform);
    if (newest && release.version <= *newest) return;
    const std::string number = versionText(release.version);
    if (!release.archive || !release.signature)
        base::fail("version {} has no signed archive for {}", number, channel.platform);
    const Download& archive = *release.archive;

    std::filesystem::create_directories(store);
    const FolderLock lock{store};
    if (exists(gameProgramIn(store / number))) return;  // another launcher was quicker
    removeLeftovers(store);
    if (std::filesystem::space(store).available < archive.size)
        base::fail("{}: the disk has no room for version {}", store.string(), number);

    const Signature signature{fetch({release.signature->url, largestSignature}), channel.publicKey,
                              archive.name};
    fmt::print(stderr, "Downloading version {} ({} MiB)\n", number, archive.size >> 20);
    // It stays in memory, so nothing unsigned ever reaches the disk.
    const std::string zip = fetchWithProgress(archive);
    if (!signature.covers(base::asBytes(zip)))
        base::fail("{}: it is not the file that was signed", archive.name);
    addVersion(store, release.version, base::asBytes(zip));
    fmt::print(stderr, "Updated to version {}\n", number);
}

}  // namespace oiw::launcher
