#include "client/online/download.h"

#include <algorithm>

#include "base/error.h"
#include "base/log.h"
#include "client/online/mirror.h"
#include "install/disk.h"

namespace oiw::client {
namespace {

namespace fs = std::filesystem;

constexpr size_t digestDigits = 32;

int64_t bytesUnder(const base::Path& folder) {
    int64_t sum = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (entry->is_regular_file(ignored)) sum += static_cast<int64_t>(entry->file_size(ignored));
    }
    return sum;
}

// It also clears away what a game that was killed has left half written.
void makeRoom(const Depot& depot, const net::Offer& offer) {
    const auto dayAgo = fs::file_time_type::clock::now() - std::chrono::hours{24};
    std::vector<std::pair<fs::file_time_type, base::Path>> others;
    std::error_code ignored;
    for (const base::Path& entry : install::listFolder(depot.folder)) {
        const auto used = fs::last_write_time(entry, ignored);
        if (entry.extension() == ".part" && used < dayAgo) fs::remove(entry, ignored);
        if (entry.filename().string().size() == digestDigits &&
            entry != depot.folderOf(offer.map).parent_path() &&
            entry != depot.folderOf(offer.mod).parent_path())
            others.emplace_back(used, entry);
    }
    std::ranges::sort(others, std::greater{});
    int64_t bytes = offer.map.bytes() + offer.mod.bytes();
    for (const auto& [used, folder] : others) {
        if ((bytes += bytesUnder(folder)) > depot.mostBytes) fs::remove_all(folder, ignored);
    }
}

bool isThatFile(const base::Path& path, const net::SharedFile& file) {
    std::error_code error;
    if (!install::isFile(path) || std::cmp_not_equal(fs::file_size(path, error), file.bytes)) return false;
    try {
        return net::digestOfFile(path) == file.digest;
    } catch (const base::Error&) {
        return false;
    }
}

}  // namespace

base::Path Depot::folderOf(const net::Parcel& parcel) const {
    return folder / net::toHex(parcel.digest()).substr(0, digestDigits) / parcel.name;
}

Download::Download(net::Offer offer, Depot depot, bool isServerLocal)
    : offer_{std::move(offer)}, depot_{std::move(depot)}, isServerLocal_{isServerLocal} {
    if (!offer_.map.files.empty() || !offer_.mod.files.empty())
        gathering_ = std::async(std::launch::async, [this] { gather(); });
}

Download::~Download() {
    stops_ = true;
    if (gathering_.valid()) gathering_.wait();
}

bool Download::copyFrom(const base::Path& source, const Wanted& wanted) const {
    const auto found = install::findIgnoringCase(source);
    if (!found || !isThatFile(*found, *wanted.file)) return false;
    const base::File stream{base::openFile(found->string(), "rb")};
    if (!stream) return false;
    IncomingFile copy{*wanted.file, wanted.target, depot_.folder};
    std::vector<uint8_t> buffer(size_t{1} << 18);
    while (const size_t count = std::fread(buffer.data(), 1, buffer.size(), stream.get()))
        copy.append({buffer.data(), count});
    copy.keep();
    return true;
}

void Download::findHere(const net::Parcel& parcel, std::string_view kind) {
    if (parcel.files.empty()) return;
    const base::Path folder = depot_.folderOf(parcel);
    std::error_code ignored;
    fs::last_write_time(folder.parent_path(), fs::file_time_type::clock::now(), ignored);
    std::vector<base::Path> kin;
    if (depot_.install) kin.push_back(*depot_.install / kind / parcel.name);
    for (const base::Path& version : install::listFolder(depot_.folder)) {
        if (install::isFolder(version / parcel.name)) kin.push_back(version / parcel.name);
    }
    for (const net::SharedFile& file : parcel.files) {
        if (stops_) return;
        Wanted wanted{&file, folder / file.path.text(),
                      fmt::format("{}/{}/{}", kind, parcel.name, file.spelling)};
        if (file.bytes == 0) IncomingFile{file, wanted.target, depot_.folder}.keep();
        const auto hasIt = [&](const base::Path& other) {
            return copyFrom(other / file.path.text(), wanted);
        };
        if (isThatFile(wanted.target, file) || std::ranges::any_of(kin, hasIt)) {
            bytesDone_ += file.bytes;
        } else {
            missing_.push_back(std::move(wanted));
        }
    }
}

// A mirror that keeps failing is not asked for the rest.
void Download::tryMirror() {
    constexpr int mostFailures = 2;
    Mirror mirror{offer_.mirror, isServerLocal_, [this] { return !stops_; }};
    int failures = 0;
    hasFetched_ = true;
    for (auto wanted = missing_.begin(); wanted != missing_.end() && failures < mostFailures && !stops_;) {
        IncomingFile incoming{*wanted->file, wanted->target, depot_.folder};
        try {
            mirror.fetch(wanted->place, [&](base::ByteSpan bytes) {
                incoming.append(bytes);
                bytesDone_ += std::ssize(bytes);
            });
            incoming.keep();
            wanted = missing_.erase(wanted);
            failures = 0;
        } catch (const base::Error& error) {
            bytesDone_ -= incoming.size();
            mirrorFailure_ = fmt::format("{}: {}", wanted->place, error.what());
            if (!stops_) base::logWarning("the server's mirror failed for {}", mirrorFailure_);
            ++wanted;
            ++failures;
        }
    }
}

void Download::gather() {
    makeRoom(depot_, offer_);
    findHere(offer_.map, "usermaps");
    findHere(offer_.mod, "mods");
    if (!missing_.empty() && !offer_.mirror.empty()) tryMirror();
}

std::optional<net::Fetch> Download::advance() {
    if (gathering_.valid()) {
        if (gathering_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return std::nullopt;
        gathering_.get();
    }
    if (missing_.empty() || asked_ > 0) return std::nullopt;
    if (!offer_.sendsFiles) {
        base::fail("you lack the server's {}, and it sends no files{}", missing_[0].place,
                   mirrorFailure_.empty() ? "" : ". Its mirror failed for " + mirrorFailure_);
    }
    hasFetched_ = true;
    net::Fetch fetch{offer_.serial, offer_.serial};
    for (; asked_ < std::min(missing_.size(), net::Fetch::maxFiles); ++asked_)
        fetch.files.push_back(missing_[asked_].file->digest);
    return fetch;
}

// Pieces of the map before may still be under way.
void Download::take(base::ByteSpan piece) {
    if (asked_ == 0 || piece.empty() || piece[0] != offer_.serial) return;
    if (!incoming_) incoming_.emplace(*missing_[0].file, missing_[0].target, depot_.folder);
    incoming_->append(piece.subspan(1));
    bytesDone_ += std::ssize(piece) - 1;
    if (!incoming_->isWhole()) return;
    incoming_->keep();
    incoming_.reset();
    missing_.pop_front();
    --asked_;
}

}  // namespace oiw::client
