use std::sync::Arc;

use super::*;

/// A page of a site that has room for so many letters. Clones share the site.
#[derive(Clone, Default)]
struct Page {
    room: usize,
    texts: Arc<Mutex<BTreeMap<String, String>>>,
    downloads: Arc<Mutex<Vec<String>>>,
    name: &'static str,
    others: Vec<String>,
}

impl Site for Page {
    fn keys(&self) -> io::Result<Vec<String>> {
        Ok(self.texts.lock().unwrap().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> io::Result<()> {
        let mut texts = self.texts.lock().unwrap();
        let used: usize = texts.iter().filter(|it| it.0 != key).map(|it| it.1.len()).sum();
        if used + value.len() > self.room {
            return Err(io::Error::other("full"));
        }
        texts.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.lock().unwrap().remove(key);
    }

    fn download(&self, name: &str, _: &[u8]) {
        self.downloads.lock().unwrap().push(name.into());
    }

    fn new_name(&self) -> String {
        format!("{:04}", self.texts.lock().unwrap().len())
    }

    fn page_name(&self) -> String {
        self.name.into()
    }

    fn other_pages(&self) -> Vec<String> {
        self.others.clone()
    }
}

fn open(page: &Page) -> SiteStorage<Page> {
    SiteStorage { site: page.clone(), held: Mutex::default() }
}

fn site(room: usize) -> Page {
    Page { room, name: "first", ..Page::default() }
}

#[test]
fn any_bytes_come_back_after_a_reload_and_a_limit_holds() {
    let (page, path) = (site(10_000), Path::new("state/a.ron"));
    for bytes in [b"".to_vec(), "迷宫".into(), vec![0xFF, 0, 0xC3], vec![b'#'; 100_000]] {
        open(&page).write(path, &bytes).unwrap();
        assert_eq!(open(&page).read(path, 100_000).unwrap(), bytes);
    }
    assert_eq!(open(&page).read(path, 99_999).unwrap_err().kind(), ErrorKind::FileTooLarge);
    assert!(page.downloads.lock().unwrap().is_empty());
}

#[test]
fn a_save_is_downloaded_and_comes_back_unchanged_but_an_export_is_not_kept() {
    let page = site(10_000);
    let storage = open(&page);
    let [saved, exported] = ["a.ron", "a.png"].map(|name| storage.new_folder().join(name));
    storage.write(&saved, b"puzzle").unwrap();
    storage.write(&exported, b"picture").unwrap();
    assert_eq!(*page.downloads.lock().unwrap(), ["a.ron", "a.png"]);
    assert_eq!(open(&page).stamp(&saved), Some(storage.stamp(&saved).unwrap()));
    assert!(!open(&page).exists(&exported));
}

#[test]
fn unsaved_work_takes_the_room_of_files_and_a_failure_keeps_the_old_copy() {
    let page = site(100);
    let (storage, copy) = (open(&page), Path::new("state/1.ron"));
    let file = storage.new_folder().join("a.txt");
    storage.hold(&file, Ok(vec![b'a'; 60]));
    storage.write(copy, &[b'b'; 60]).unwrap();
    assert!(storage.write(copy, &[b'c'; 200]).is_err());
    assert_eq!(storage.read(copy, 100).unwrap(), [b'b'; 60]);
    assert_eq!(storage.read(&file, 100).unwrap(), [b'a'; 60]);
    assert!(!open(&page).exists(&file));
}

#[test]
fn a_full_site_still_hands_over_the_copies_of_a_page_that_has_closed() {
    let (page, root) = (site(100), Path::new("state/recovery"));
    let old = open(&page).create_unique_folder(root, "editor-").unwrap();
    open(&page).write(&old.join("1.ron"), &[b'a'; 95]).unwrap();

    let beside = open(&Page { name: "second", others: vec!["first".into()], ..page.clone() });
    assert!(beside.try_lock(&old.join("lock")).unwrap().is_none());

    let after = open(&Page { name: "third", ..page });
    let new = after.create_unique_folder(root, "editor-").unwrap();
    after.lock(&new.join("lock")).unwrap();
    assert!(
        after.exists(&new.join("lock")) && after.try_lock(&old.join("lock")).unwrap().is_some()
    );
    after.rename(&old.join("1.ron"), &new.join("1.ron")).unwrap();
    assert_eq!(after.list(root).unwrap(), [new]);
}
