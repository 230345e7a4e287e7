export {
  type Folder,
  type FolderFormat,
  fetchReader,
  folderFiles,
  type Listing,
  type ModelFile,
  openFolder,
  type ReadFile,
} from "./model-folder.js";
