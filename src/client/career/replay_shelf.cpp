#include "client/career/replay_shelf.h"

#include <algorithm>
#include <random>

#include <fmt/chrono.h>

#include "base/text.h"

namespace oiw::client::career {
namespace {

// Other files in the folder are the player's own, and are left alone.
constexpr std::string_view shelvedPrefix = "match-";

}  // namespace

void ReplayShelf::makeRoom() const {
    std::vector<base::Path> files;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry{folder_, failure}, end; entry != end;
         entry.increment(failure)) {
        const base::Path& path = entry->path();
        if (path.filename().string().starts_with(shelvedPrefix) && path.extension() == ".replay")
            files.push_back(path);
    }
    std::ranges::sort(files, std::greater{});
    uintmax_t bytes = 0;
    for (size_t newer = 0; newer < files.size(); ++newer) {
        const uintmax_t size = std::filesystem::file_size(files[newer], failure);
        if (failure) continue;
        bytes += size;
        if (newer + 1 >= mostFiles || bytes > mostBytes) std::filesystem::remove(files[newer], failure);
    }
}

// Two games may start a match in the same second.
base::Path ReplayShelf::nextFile(int64_t secondsSince1970) const {
    if (folder_.empty()) return {};
    makeRoom();
    return folder_ / fmt::format("{}{:%Y%m%d-%H%M%S}-{:08x}.replay", shelvedPrefix,
                                 fmt::gmtime(static_cast<std::time_t>(secondsSince1970)),
                                 std::random_device{}());
}

std::string ReplayShelf::write(const ReplayLink& link) const {
    if (link.file.empty()) return {};
    std::error_code ignored;
    const base::Path path = link.file.parent_path() == folder_
                                ? link.file.filename()
                                : std::filesystem::absolute(link.file, ignored);
    return fmt::format("{}#{}", path.string(), link.startSeconds);
}

std::optional<ReplayLink> ReplayShelf::read(std::string_view stored) const {
    const size_t mark = stored.rfind('#');
    const auto start =
        mark != std::string_view::npos ? base::parseInt(stored.substr(mark + 1)) : std::nullopt;
    const ReplayLink link{folder_ / stored.substr(0, start ? mark : stored.size()),
                          std::max(start.value_or(0), 0)};
    std::error_code ignored;
    return std::filesystem::is_regular_file(link.file, ignored) ? std::optional{link} : std::nullopt;
}

}  // namespace oiw::client::career
