#include "mapc/source_files.h"

#include "install/disk.h"

namespace oiw::mapc {
namespace {

std::optional<install::FoundFile> readLooseFile(const base::Path& folder, const install::VirtualPath& name) {
    const auto file = install::findIgnoringCase(folder / install::pathOfText(name.text()));
    if (!file || !install::isFile(*file)) return std::nullopt;
    return install::FoundFile{base::readFile(*file, size_t{256} << 20), file->string()};
}

}  // namespace

bool isCompilersArchive(const formats::Iwd& archive) {
    return archive.contains(compilerMarkName);
}

SourceFiles::SourceFiles(const base::Path& source)
    : folder_{source.has_parent_path() ? source.parent_path() : "."} {
    const auto archive = install::findIgnoringCase(base::Path{source}.replace_extension(".iwd"));
    if (!archive || !install::isFile(*archive)) return;
    archive_.emplace(*archive);
    if (isCompilersArchive(*archive_)) archive_.reset();
}

std::optional<install::FoundFile> SourceFiles::readOwn(std::string_view name) const {
    const auto path = install::VirtualPath::parse(name);
    if (!path || !folder_) return std::nullopt;
    if (auto file = readLooseFile(*folder_, *path)) return file;
    if (const auto bytes = archive_ ? archive_->read(path->text()) : std::nullopt)
        return install::FoundFile{*bytes, fmt::format("{}: {}", archive_->sourceName(), path->text())};
    return std::nullopt;
}

std::optional<install::FoundFile> SourceFiles::read(std::string_view name) const {
    if (auto file = readOwn(name)) return file;
    const auto path = install::VirtualPath::parse(name);
    if (!path || !folder_) return std::nullopt;
    return readLooseFile(*folder_ / ".." / "raw", *path);
}

}  // namespace oiw::mapc
