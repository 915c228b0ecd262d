#include "install/disk.h"

#include <algorithm>

#include "base/text.h"

namespace oiw::install {

std::optional<base::Path> findIgnoringCase(const base::Path& path) {
    std::error_code error;
    if (std::filesystem::exists(path, error)) return path;

    base::Path found = path.root_path();
    for (const base::Path& part : path.relative_path()) {
        if (part.empty()) continue;  // after a trailing slash
        if (std::filesystem::exists(found / part, error)) {
            found /= part;
            continue;
        }
        const auto entries = listFolder(found.empty() ? "." : found);
        const auto match = std::find_if(entries.begin(), entries.end(), [&](const base::Path& entry) {
            return base::equalsIgnoringCase(entry.filename().string(), part.string());
        });
        if (match == entries.end()) return std::nullopt;
        found /= match->filename();
    }
    if (found.empty()) return std::nullopt;
    return found;
}

std::vector<base::Path> listFolder(const base::Path& folder) {
    std::vector<std::pair<std::string, std::string>> names;  // in lower case, and as spelled
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.')) names.emplace_back(base::toLower(name), name);
    }
    std::sort(names.begin(), names.end());

    std::vector<base::Path> entries;
    entries.reserve(names.size());
    for (const auto& [lower, name] : names) entries.push_back(folder / name);
    return entries;
}

bool addDistinctFolder(std::vector<base::Path>& folders, const base::Path& path) {
    const auto folder = findIgnoringCase(path);
    const auto isSame = [&](const base::Path& known) {
        std::error_code error;
        return std::filesystem::equivalent(known, *folder, error);
    };
    if (!folder || !isFolder(*folder) || std::any_of(folders.begin(), folders.end(), isSame)) return false;
    folders.push_back(*folder);
    return true;
}

base::Path pathOfText(std::string_view text) {
    try {
        return text;
    } catch (const std::filesystem::filesystem_error&) {
        std::string ascii{text};
        std::replace_if(
            ascii.begin(), ascii.end(), [](char letter) { return (letter & 0x80) != 0; }, '?');
        return ascii;
    }
}

bool isFolder(const base::Path& path) {
    std::error_code error;
    return std::filesystem::is_directory(path, error);
}

bool isFile(const base::Path& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error);
}

bool hasExtension(const base::Path& path, std::string_view extension) {
    return base::equalsIgnoringCase(path.extension().string(), extension);
}

}  // namespace oiw::install
