#include "client/online/incoming_file.h"

#include "base/error.h"

namespace oiw::client {

IncomingFile::IncomingFile(net::SharedFile file, base::Path target, const base::Path& scratch)
    : file_{std::move(file)},
      target_{std::move(target)},
      part_{scratch / (net::toHex(net::randomDigest()).substr(0, 16) + ".part")} {
    std::error_code error;
    std::filesystem::create_directories(target_.parent_path(), error);
    if (error) base::fail("{}: cannot write: {}", target_.parent_path().string(), error.message());
    stream_.reset(base::openFile(part_.string(), "wb"));
    if (!stream_) failToWrite();
}

IncomingFile::~IncomingFile() {
    stream_.reset();
    std::error_code ignored;
    std::filesystem::remove(part_, ignored);
}

void IncomingFile::failToWrite() const {
    base::fail("{}: cannot write: {}", target_.string(), std::generic_category().message(errno));
}

void IncomingFile::append(base::ByteSpan bytes) {
    if (std::ssize(bytes) > file_.bytes - size_)
        base::fail("{} is larger than the server said", file_.path.text());
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_.get()) != bytes.size())
        failToWrite();
    size_ += std::ssize(bytes);
}

void IncomingFile::keep() {
    if (!isWhole()) base::fail("{} was cut short", file_.path.text());
    if (std::fflush(stream_.get()) != 0) failToWrite();
    stream_.reset();
    if (net::digestOfFile(part_) != file_.digest)
        base::fail("{} is not the file that the server named", file_.path.text());
    std::error_code error;
    std::filesystem::rename(part_, target_, error);
    if (error) base::fail("{}: cannot write: {}", target_.string(), error.message());
}

}  // namespace oiw::client
