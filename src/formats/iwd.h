// .iwd archives, which are zip files. Names ignore letter case and treat '\' as '/'.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace oiw::formats {

// Opening reads only the directory. Const members are safe to call from several threads at once: they
// take turns at the file and inflate side by side.
class Iwd {
public:
    explicit Iwd(const base::Path& path);
    Iwd(base::Bytes file, std::string sourceName);
    ~Iwd();
    Iwd(Iwd&& other) noexcept;
    Iwd& operator=(Iwd&& other) noexcept;

    const std::string& sourceName() const;

    // Of files only; sorted, in lower case and with '/'.
    std::vector<std::string> names() const;
    bool contains(std::string_view name) const;

    // Nothing where there is no such file. Where there are two, the later. Throws if it is damaged.
    std::optional<base::Bytes> read(std::string_view name) const;

private:
    struct Archive;
    std::unique_ptr<Archive> archive_;
};

struct IwdFile {
    std::string name;
    std::vector<uint8_t> bytes;
    bool compress = true;
};

// The same files give the same bytes, at any time and in any time zone. Names must be distinct.
std::vector<uint8_t> writeIwd(std::span<const IwdFile> files);

}  // namespace oiw::formats
